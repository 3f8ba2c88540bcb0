//! Tables, colour, progress and prompts: all that meets the terminal.

pub(crate) mod bench;
#[cfg(feature = "full")]
pub(crate) mod countdown;
#[cfg(feature = "full")]
pub(crate) mod diagnosis;
pub(crate) mod inspect;
#[cfg(feature = "full")]
pub(crate) mod prompt;
#[cfg(feature = "full")]
pub(crate) mod prose;
pub(crate) mod report;
pub(crate) mod screen;
pub(crate) mod table;
pub(crate) mod terminal;
