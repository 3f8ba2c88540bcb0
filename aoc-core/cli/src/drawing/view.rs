//! Where a picture's cells fall among the pixels.

use std::ops::Range;

use crate::picture::size;
use crate::{Bounds, Point};

/// Every pair is across, then down.
#[derive(Clone, Copy)]
pub(super) struct View {
    min: Point,
    /// The pixels to a cell.
    pub zoom: [f64; 2],
    pub pixels: [usize; 2],
}

impl View {
    /// The largest view that fits `room`. Cells that are enlarged take a whole number of pixels, up to `max_zoom`.
    pub fn fit(bounds: Bounds, room: [usize; 2], max_zoom: usize) -> Self {
        let [width, height] = size(bounds).map(|cells| cells as f64);
        let zoom = (room[0] as f64 / width).min(room[1] as f64 / height).min(max_zoom as f64);
        let zoom = if zoom > 1.0 { zoom.floor() } else { zoom };
        Self::stretch(bounds, [width, height].map(|cells| (cells * zoom).round() as usize))
    }

    /// The view that is exactly this many pixels, or one if that is none.
    pub fn stretch(bounds: Bounds, pixels: [usize; 2]) -> Self {
        let (pixels, cells) = (pixels.map(|pixels| pixels.max(1)), size(bounds));
        let zoom = [0, 1].map(|axis| pixels[axis] as f64 / cells[axis] as f64);
        Self { min: bounds.min, zoom, pixels }
    }

    /// The middle of a cell, in pixels from the top left corner.
    pub fn centre(&self, point: Point) -> [f64; 2] {
        let [x, y] = self.cells_to(point);
        [(x + 0.5) * self.zoom[0], (y + 0.5) * self.zoom[1]]
    }

    /// The columns and rows of pixels that a cell covers: at least one of each, if it is in view.
    pub fn cover(&self, point: Point) -> [Range<usize>; 2] {
        let cells = self.cells_to(point);
        let along = |axis: usize| {
            let (zoom, pixels) = (self.zoom[axis], self.pixels[axis]);
            let middle = (cells[axis] + 0.5) * zoom;
            match (0.0..=pixels as f64).contains(&middle) {
                true if zoom <= 1.0 => {
                    (middle as usize).min(pixels - 1)..(middle as usize + 1).min(pixels)
                }
                true => {
                    (middle - zoom / 2.0).round() as usize..(middle + zoom / 2.0).round() as usize
                }
                false => 0..0,
            }
        };
        [along(0), along(1)]
    }

    /// For each column (axis 0) or row of pixels, those of `grid`'s `length` that it shows. The grid is at `origin`.
    pub fn shown_cells(&self, axis: usize, origin: Point, length: usize) -> Vec<Range<usize>> {
        let (before, cells_each) = (self.cells_to(origin)[axis], self.zoom[axis].recip());
        let shown = |pixel: usize| {
            let middle = (pixel as f64 + 0.5) * cells_each - before;
            let [start, end] = match cells_each <= 1.0 {
                true => [middle.floor(), middle.floor() + 1.0],
                false => [-0.5, 0.5].map(|side| (middle + side * cells_each).round()),
            };
            (start as usize).min(length)..(end as usize).min(length)
        };
        (0..self.pixels[axis]).map(shown).collect()
    }

    fn cells_to(&self, point: Point) -> [f64; 2] {
        let from_min = |at: i64, min: i64| (i128::from(at) - i128::from(min)) as f64;
        [from_min(point.x, self.min.x), from_min(point.y, self.min.y)]
    }
}
