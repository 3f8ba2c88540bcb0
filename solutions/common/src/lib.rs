//! What several of our days share, and the loops that are too long to run unoptimised.
//!
//! Tests build the seasons without optimisation, and this crate with it. That holds only for what is compiled here, so
//! a hot loop's function is neither generic nor `#[inline]`.

pub mod assembunny;
mod maze;
pub mod md5;
mod walls;

pub use maze::perfect_maze;
pub use walls::walled;
