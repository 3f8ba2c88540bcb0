//! Changing files safely.

mod cases;
#[cfg(feature = "full")]
mod edit;
#[cfg(feature = "full")]
mod lock;
mod write;

pub(crate) use cases::save_case;
#[cfg(feature = "full")]
pub(crate) use edit::{edit_text, read_bytes, write_private};
#[cfg(feature = "full")]
pub(crate) use lock::lock;
pub(crate) use write::{write_new, write_over};
