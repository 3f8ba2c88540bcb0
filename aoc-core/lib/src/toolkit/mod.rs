//! The small things that puzzles need again and again.

mod bits;
mod bounds;
mod bucket_queue;
mod cycle;
mod direction;
mod disjoint_sets;
mod grid;
mod intervals;
mod letters;
mod memo;
mod names;
mod paths;
mod point;
mod polygon;
mod rng;

pub use bits::set_bits;
pub use bounds::Bounds;
pub use bucket_queue::BucketQueue;
pub use cycle::Cycle;
pub use direction::{Compass, Direction};
pub use disjoint_sets::DisjointSets;
pub use grid::Grid;
pub use intervals::Intervals;
pub use letters::read_letters;
pub use memo::Memo;
pub use names::Names;
pub use paths::Paths;
pub use point::{Point, Point3};
pub use polygon::Polygon;
pub use rng::Rng;
