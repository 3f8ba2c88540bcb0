//! Tables, colour, progress and prompts: all that meets the terminal.

#[cfg(feature = "full")]
pub(crate) mod countdown;
#[cfg(feature = "full")]
pub(crate) mod prompt;
#[cfg(feature = "full")]
pub(crate) mod prose;
pub(crate) mod table;
pub(crate) mod terminal;
