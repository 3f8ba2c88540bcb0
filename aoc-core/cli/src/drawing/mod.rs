//! A picture as pixels or as characters.

pub(crate) mod canvas;
pub(crate) mod characters;
pub(crate) mod frames;
#[cfg(feature = "full")]
pub(crate) mod images;
mod paint;
pub(crate) mod sheet;
mod view;
