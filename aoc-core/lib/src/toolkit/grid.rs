//! A rectangle of cells, indexed by [`Point`].

mod from_points;
mod iterate;
mod pieces;
mod print;
mod search;
mod transform;

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::{Bounds, Point};
use iterate::Points;

/// A rectangle of cells. The top left one is at `Point::ORIGIN`.
///
/// Widths, heights and the numbers of rows and columns are `usize`, while a point's coordinates are `i64`.
/// [`Self::size`] and [`Self::of_size`] give and take the extent as a point, which spares the casts.
///
/// ```
/// # use aoc_core::prelude::*;
/// let mut maze = Grid::from_cells(3, b"S#E...".to_vec());
/// let (start, end) = (maze.find(b'S').unwrap(), maze.find(b'E').unwrap());
/// let steps = maze.distances([start], |_from, to| maze[to] != b'#');
/// assert_eq!(steps[end], Some(4));
/// assert_eq!(maze.neighbours(start).count(), 2);
/// assert_eq!(maze.neighbours8(start).count(), 3);
/// assert_eq!(maze.ray(start, Direction::Right).last(), Some(end));
/// assert_eq!(maze.get(Point::new(-1, 0)), None);
///
/// maze[start] = b'@';
/// assert_eq!(maze.transpose().to_string(), "@.\n#.\nE.");
/// assert_eq!(maze.map(|&cell| cell == b'.').to_string(), "...\n###");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; width * height];
        Self { width, height, cells }
    }

    /// As [`Self::new`], with the width and the height in a point, as [`Self::size`] and [`Bounds::size`] give them.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let far_corner = Point::new(2, 1);
    /// let floor = Grid::of_size(far_corner + Point::new(1, 1), '.');
    /// assert_eq!(floor.to_string(), "...\n...");
    /// ```
    ///
    /// # Panics
    /// If either is negative.
    #[track_caller]
    pub fn of_size(size: Point, value: T) -> Self
    where
        T: Clone,
    {
        let (Ok(width), Ok(height)) = (size.x.try_into(), size.y.try_into()) else {
            panic!("a grid cannot be {} by {}", size.x, size.y)
        };
        Self::new(width, height, value)
    }

    /// A grid with `cell(point)` at each point, called in reading order.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        cells.extend(Points::new(width, height).map(cell));
        Self { width, height, cells }
    }

    /// A grid of `cells` in reading order, `width` to a row.
    ///
    /// # Panics
    /// If the cells do not fill whole rows.
    #[track_caller]
    pub fn from_cells(width: usize, cells: Vec<T>) -> Self {
        let count = cells.len();
        assert!(count.is_multiple_of(width), "{count} cells do not fill rows of {width}");
        let height = count.checked_div(width).unwrap_or(0);
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The width and the height as a vector, which is what [`Point::wrap`] takes.
    pub fn size(&self) -> Point {
        Point::new(self.width as i64, self.height as i64)
    }

    /// The box from the top left cell to the bottom right one.
    pub fn bounds(&self) -> Bounds {
        Bounds { min: Point::ORIGIN, max: self.size() - Point::new(1, 1) }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell to change, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells themselves, in reading order.
    pub fn into_cells(self) -> Vec<T> {
        self.cells
    }

    /// The place of `point` in [`Self::cells`].
    ///
    /// # Panics
    /// If it is off the grid.
    #[track_caller]
    pub fn index_of(&self, point: Point) -> usize {
        let Some(index) = self.offset(point) else { off_the_grid(point, self.width, self.height) };
        index
    }

    /// The point of the cell at `index` in [`Self::cells`].
    pub fn point_of(&self, index: usize) -> Point {
        Point::new((index % self.width) as i64, (index / self.width) as i64)
    }

    /// Whether `point` is on the grid.
    pub fn contains(&self, point: Point) -> bool {
        is_inside(self.width, self.height, point)
    }

    /// The cell at `point`, or `None` off the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The cell at `point` to change, or `None` off the grid.
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    /// If either is off the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        let (a, b) = (self.index_of(a), self.index_of(b));
        self.cells.swap(a, b);
    }

    /// The points on the grid that share a side with `point`.
    #[doc(alias = "neighbors")]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        point.neighbours().into_iter().filter(self.inside())
    }

    /// The points on the grid that share a side or a corner with `point`.
    #[doc(alias = "neighbors8")]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        point.neighbours8().into_iter().filter(self.inside())
    }

    /// The points after `from`, one `step` apart, up to the edge. The step is a direction or a vector.
    pub fn ray<S: Into<Point>>(
        &self,
        from: Point,
        step: S,
    ) -> impl Iterator<Item = Point> + use<T, S> {
        let step = step.into();
        successors(Some(from + step), move |&point| Some(point + step)).take_while(self.inside())
    }

    fn offset(&self, point: Point) -> Option<usize> {
        // On the grid this cannot overflow, so every read is spared the checks.
        let offset = (point.y as usize).wrapping_mul(self.width).wrapping_add(point.x as usize);
        self.contains(point).then_some(offset)
    }

    /// [`Self::contains`] without the borrow, so that callers may write while they iterate.
    fn inside(&self) -> impl Fn(&Point) -> bool + use<T> {
        let (width, height) = (self.width, self.height);
        move |&point| is_inside(width, height, point)
    }
}

#[inline]
fn is_inside(width: usize, height: usize, point: Point) -> bool {
    point.x.cast_unsigned() < width as u64 && point.y.cast_unsigned() < height as u64
}

#[cold]
#[track_caller]
fn off_the_grid(point: Point, width: usize, height: usize) -> ! {
    panic!("the point {point} is off the grid of {width} by {height}")
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_does_not_wrap_into_the_next() {
        let grid = Grid::from_cells(2, vec![1_u8, 2, 3, 4]);
        assert_eq!(grid.get(Point::new(2, 0)), None);
        assert_eq!(grid.get(Point::new(-1, 1)), None);
        assert_eq!(grid.to_string(), "12\n34");
        assert_eq!(format!("{grid:?}"), "[[1, 2], [3, 4]]");
        assert_eq!(format!("{:?}", grid.map(|cell| cell + b'a')), r#"["bc", "de"]"#);
    }

    #[test]
    #[should_panic = "the point 0,2 is off the grid of 1 by 2"]
    fn indexing_off_the_grid_names_the_point() {
        let _ = Grid::new(1, 2, 0)[Point::new(0, 2)];
    }

    #[test]
    #[should_panic = "a grid cannot be 3 by -1"]
    fn a_negative_size_is_named() {
        Grid::of_size(Point::new(3, -1), 0);
    }

    #[test]
    fn places_and_points_convert_both_ways() {
        let grid = Grid::new(3, 2, 0);
        assert!(grid.points().map(|point| grid.index_of(point)).eq(0..6));
        assert!((0..6).map(|index| grid.point_of(index)).eq(grid.bounds().points()));
        assert!(!Grid::new(0, 0, 0).bounds().contains(Point::ORIGIN));
    }
}
