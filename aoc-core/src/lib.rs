//! Advent of Code in one annotated function a day.

#![warn(missing_docs)]

// Generated code says `::aoc_core`, in this crate's own tests too.
extern crate self as aoc_core;

mod error;
mod parse;
mod toolkit;

#[doc = include_str!("parse/manual.md")]
pub use aoc_macros::parse;
pub use error::{Error, Result};
pub use toolkit::{
    Bounds, Compass, Cycle, Direction, Grid, Intervals, Point, Point3, Rng, read_letters,
};

/// Everything that a day needs: `use aoc_core::prelude::*;`.
pub mod prelude {
    pub use crate::{
        Bounds, Compass, Cycle, Direction, Error, Grid, Intervals, Point, Point3, Result, Rng,
        bail, ensure, parse, read_letters,
    };
}

/// What generated code needs. Not part of the public interface: any of it may change.
#[doc(hidden)]
pub mod __private {
    pub use crate::parse::exports as parse;
}
