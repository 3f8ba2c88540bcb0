//! The small things that puzzles need again and again.

mod bounds;
mod cycle;
mod direction;
mod grid;
mod intervals;
mod letters;
mod point;
mod rng;

pub use bounds::Bounds;
pub use cycle::Cycle;
pub use direction::{Compass, Direction};
pub use grid::Grid;
pub use intervals::Intervals;
pub use letters::read_letters;
pub use point::{Point, Point3};
pub use rng::Rng;
