//! A picture as pixels or as characters.

pub(crate) mod canvas;
pub(crate) mod characters;
mod paint;
pub(crate) mod sheet;
mod view;
