//! What a day calls, and what the attributes expand to. Depend on `aoc-core`, which re-exports it.
//!
//! The hidden modules serve `aoc-core-cli` and our own seasons. `aoc-core` does not re-export them.

#![warn(missing_docs)]

// Generated code says `::aoc_core`, in this crate's own tests too.
#[cfg(test)]
extern crate self as aoc_core;

#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod files;
mod parse;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
pub mod registry;
mod scale;
#[doc(hidden)]
pub mod shipped;
#[doc(hidden)]
pub mod stack;
#[doc(hidden)]
pub mod testing;
mod toolkit;
#[doc(hidden)]
pub mod words;

pub use aoc_macros::{day, example, generator, input, parse, pattern, show};
pub use error::{Error, Result, limit};
pub use picture::{Colour, Gradient, Picture, Recorder};
pub use registry::{Generated, Unusual};
pub use scale::scaled;
pub use toolkit::{
    Bounds, BucketQueue, Compass, Cycle, Direction, DisjointSets, Grid, Hex, Intervals, Memo,
    Names, Paths, Point, Point3, Point4, Polygon, Rng, breadth_first, chinese_remainder,
    read_letters, set_bits,
};

/// Everything that a day needs: `use aoc_core::prelude::*;`.
pub mod prelude {
    pub use crate::{
        Bounds, Colour, Compass, Cycle, Direction, Error, Generated, Gradient, Grid, Intervals,
        Picture, Point, Point3, Result, Rng, bail, day, ensure, example, generator, input, parse,
        read_letters, show,
    };
}

/// What generated code needs. Not part of the public interface: any of it may change.
#[doc(hidden)]
pub mod __private {
    pub use inventory;

    pub use crate::__season as season;
    pub use crate::parse::exports as parse;
    pub use crate::registry::*;
    pub use crate::testing::{
        test_answer, test_answer_files, test_example, test_examples, test_stock,
    };
    pub use crate::words;
}
