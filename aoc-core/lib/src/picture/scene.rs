//! The inside of a picture, which the command line paints.

use super::{Colour, Gradient};
use crate::{Bounds, Grid, Point};

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The place of the grid's top left cell, and the red, green and blue of each cell.
    pub cells: Option<(Point, Grid<[u8; 3]>)>,
    pub layers: Vec<Layer>,
    pub labels: Vec<Label>,
    pub caption: String,
    pub keys: Vec<(Gradient, String)>,
    /// Round all that is drawn.
    pub extent: Option<Bounds>,
    pub window: Option<Bounds>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub shape: Shape,
    pub points: Vec<Point>,
    pub colours: Gradient,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Cells,
    Path,
    Polygon { opacity: f64 },
    Mark,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub at: Point,
    pub text: String,
    pub colour: Colour,
}

impl Scene {
    pub fn bounds(&self) -> Bounds {
        self.window.or(self.extent).unwrap_or(Bounds { min: Point::ORIGIN, max: Point::ORIGIN })
    }
}

/// The width and height, which may not fit an `i64`.
pub fn size(Bounds { min, max }: Bounds) -> [u128; 2] {
    let span = |min: i64, max: i64| (i128::from(max) - i128::from(min) + 1).max(0).cast_unsigned();
    [span(min.x, max.x), span(min.y, max.y)]
}
