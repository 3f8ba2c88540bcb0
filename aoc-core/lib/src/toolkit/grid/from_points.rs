//! A set of points as a grid.

use super::{Bounds, Grid, Point};
use crate::{Result, ensure};

/// Two points far apart would otherwise take all the memory there is.
const MAX_CELLS: u128 = 100_000_000;

impl Grid<bool> {
    /// The smallest grid that holds the points, `true` at each of them.
    /// They all move alike, so that `Bounds::of(points).min` becomes the origin.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let stars = [Point::new(-1, 7), Point::new(1, 8)];
    /// assert_eq!(Grid::from_points(stars)?.to_string(), "#..\n..#");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the grid would have over 100 million cells.
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self> {
        plot(&Vec::from_iter(points))
    }
}

fn plot(points: &[Point]) -> Result<Grid<bool>> {
    let Some(Bounds { min, max }) = Bounds::of(points.iter().copied()) else {
        return Ok(Grid::new(0, 0, false));
    };
    let width = u128::from(max.x.abs_diff(min.x)) + 1;
    let height = u128::from(max.y.abs_diff(min.y)) + 1;
    ensure!(
        width.saturating_mul(height) <= MAX_CELLS,
        "the points span {width} by {height} cells, which passes the limit of {MAX_CELLS} cells"
    );
    let mut grid = Grid::new(width as usize, height as usize, false);
    for &point in points {
        grid[point - min] = true;
    }
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_points_make_no_cells_and_far_points_an_error() {
        assert_eq!(Grid::from_points([]).unwrap().size(), Point::ORIGIN);
        let error = Grid::from_points([Point::ORIGIN, Point::new(9_999, 10_000)]).unwrap_err();
        assert!(error.message().starts_with("the points span 10000 by 10001 cells"));
        assert!(Grid::from_points([i64::MIN, i64::MAX].map(|end| Point::new(end, end))).is_err());
    }
}
