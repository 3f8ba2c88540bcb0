//! Changing files safely.

mod cases;
#[cfg(feature = "errands")]
mod edit;
#[cfg(feature = "errands")]
mod lock;
mod write;

pub(crate) use cases::save_case;
#[cfg(feature = "errands")]
pub(crate) use edit::{edit_text, read_bytes, write_private};
#[cfg(feature = "errands")]
pub(crate) use lock::lock;
pub(crate) use write::{write_new, write_over};
