//! Changing files safely.

mod cases;
#[cfg(feature = "full")]
mod edit;
#[cfg(feature = "full")]
mod image;
#[cfg(feature = "full")]
mod lock;
#[cfg(feature = "full")]
mod paths;
mod write;

pub(crate) use cases::save_case;
#[cfg(feature = "full")]
pub(crate) use edit::{edit_text, read_bytes, write_private};
#[cfg(feature = "full")]
pub(crate) use image::save_image;
#[cfg(feature = "full")]
pub(crate) use lock::lock;
#[cfg(feature = "full")]
pub(crate) use paths::real_path;
pub(crate) use write::write_new;
#[cfg(any(feature = "full", test))]
pub(crate) use write::write_over;
