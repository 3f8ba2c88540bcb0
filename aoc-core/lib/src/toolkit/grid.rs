//! A rectangle of cells, indexed by [`Point`].

use std::collections::VecDeque;
use std::fmt::{self, Debug, Display};
use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::Point;

/// A rectangle of cells. The top left one is at `Point::ORIGIN`.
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

    /// A grid with `cell(point)` at each point, called in reading order.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        cells.extend(reading_order(width, height).map(cell));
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
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.height).map(|y| &self.cells[y * self.width..][..self.width])
    }

    /// Every point, in reading order. The grid may change meanwhile.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        reading_order(self.width, self.height)
    }

    /// Whether `point` is on the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        is_inside(self.width, self.height, point)
    }

    /// The cell at `point`, or `None` off the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The cell at `point` to change, or `None` off the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// The first point, in reading order, that holds `value`.
    pub fn find(&self, value: T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(value).next()
    }

    /// Every point that holds `value`, in reading order.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Point>
    where
        T: PartialEq,
    {
        let matches = self.cells.iter().enumerate().filter(move |(_, cell)| **cell == value);
        matches.map(|(offset, _)| {
            Point::new((offset % self.width) as i64, (offset / self.width) as i64)
        })
    }

    /// The points on the grid that share a side with `point`.
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        point.neighbours().into_iter().filter(self.inside())
    }

    /// The points on the grid that share a side or a corner with `point`.
    #[doc(alias = "neighbors8")]
    #[inline]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        point.neighbours8().into_iter().filter(self.inside())
    }

    /// The points after `from`, one `step` apart, up to the edge. The step is a direction or a vector.
    #[inline]
    pub fn ray<S: Into<Point>>(
        &self,
        from: Point,
        step: S,
    ) -> impl Iterator<Item = Point> + use<T, S> {
        let step = step.into();
        successors(Some(from + step), move |&point| Some(point + step)).take_while(self.inside())
    }

    /// A grid of the same size with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// The grid with its columns as rows.
    #[must_use]
    pub fn transpose(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.height, self.width, |Point { x, y }| self[Point::new(y, x)].clone())
    }

    /// The fewest steps to each cell from any of `starts`, or `None` where no way leads.
    /// A step goes to one of the four neighbours, if `can_step(from, to)`.
    ///
    /// # Panics
    /// If a start is off the grid.
    #[doc(alias = "bfs")]
    #[inline]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.width, self.height, None);
        let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
        for &(start, _) in &queue {
            distances[start] = Some(0);
        }
        while let Some((from, steps)) = queue.pop_front() {
            for direction in super::Direction::ALL {
                let to = from + direction;
                if let Some(distance @ None) = distances.get_mut(to)
                    && can_step(from, to)
                {
                    *distance = Some(steps + 1);
                    queue.push_back((to, steps + 1));
                }
            }
        }
        distances
    }

    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        self.contains(point).then(|| point.y as usize * self.width + point.x as usize)
    }

    /// [`Self::contains`] without the borrow, so that callers may write while they iterate.
    #[inline]
    fn inside(&self) -> impl Fn(&Point) -> bool + use<T> {
        let (width, height) = (self.width, self.height);
        move |&point| is_inside(width, height, point)
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, glyph: impl Fn(&T) -> char) -> fmt::Result {
        let rows: Vec<String> = self.rows().map(|row| row.iter().map(&glyph).collect()).collect();
        f.write_str(&rows.join("\n"))
    }
}

#[inline]
fn is_inside(width: usize, height: usize, point: Point) -> bool {
    point.x.cast_unsigned() < width as u64 && point.y.cast_unsigned() < height as u64
}

#[inline]
fn reading_order(width: usize, height: usize) -> impl Iterator<Item = Point> + Clone {
    (0..height as i64).flat_map(move |y| (0..width as i64).map(move |x| Point::new(x, y)))
}

#[cold]
#[track_caller]
fn off_the_grid(point: Point, width: usize, height: usize) -> ! {
    panic!("the point {point} is off the grid of {width} by {height}")
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, point: Point) -> &T {
        let Some(offset) = self.offset(point) else { off_the_grid(point, self.width, self.height) };
        &self.cells[offset]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let Some(offset) = self.offset(point) else { off_the_grid(point, self.width, self.height) };
        &mut self.cells[offset]
    }
}

/// Bytes as characters, and the values 0 to 9, which `grid(digit)` gives, as digits.
impl Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| char::from_digit(cell.into(), 10).unwrap_or(cell.into()))
    }
}

impl Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| cell)
    }
}

/// `#` for true and `.` for false.
impl Display for Grid<bool> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| if cell { '#' } else { '.' })
    }
}

/// A list of rows. Bytes that are all printable are shown as the text that they are.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A trait cannot have one implementation for `u8` and another for the rest, so bytes are known by name.
        let character = |cell: &T| {
            let byte: u8 = format!("{cell:?}").parse().ok()?;
            (b' '..=b'~').contains(&byte).then_some(char::from(byte))
        };
        let as_text = || {
            self.rows()
                .map(|row| row.iter().map(character).collect())
                .collect::<Option<Vec<String>>>()
        };
        match (std::any::type_name::<T>() == "u8").then(as_text).flatten() {
            Some(rows) => rows.fmt(f),
            None => f.debug_list().entries(self.rows()).finish(),
        }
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
    fn distances_start_from_every_start_and_stop_at_walls() {
        let grid = Grid::from_cells(6, b"....#.".to_vec());
        let steps = grid.distances([Point::ORIGIN, Point::new(3, 0)], |_, to| grid[to] == b'.');
        assert_eq!(steps.cells(), [Some(0), Some(1), Some(1), Some(0), None, None]);
    }
}
