//! Going through a grid's points, cells, rows and columns.

use std::iter::Zip;
use std::{slice, vec};

use super::{Grid, Point};

impl<T> Grid<T> {
    /// Every point, in reading order. The grid may change meanwhile.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        Points::new(self.width, self.height)
    }

    /// The points of the first and the last row and column, once each and in reading order.
    #[doc(alias = "rim")]
    pub fn border(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        let (size, across) = (self.size(), self.width.saturating_sub(1).max(1));
        (0..size.y).flat_map(move |y| {
            let step = if y == 0 || y == size.y - 1 { 1 } else { across };
            (0..size.x).step_by(step).map(move |x| Point::new(x, y))
        })
    }

    /// Every point with its cell, in reading order. So does `for (point, cell) in &grid`.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let mut grid = Grid::new(2, 2, 10);
    /// for (point, cell) in &mut grid {
    ///     *cell += point.y;
    /// }
    /// assert_eq!(grid.iter().nth(2), Some((Point::new(0, 1), &11)));
    /// assert_eq!(grid.into_iter().last(), Some((Point::new(1, 1), 11)));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> + Clone {
        self.into_iter()
    }

    /// Every point with its cell to change, in reading order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Point, &mut T)> {
        self.into_iter()
    }

    /// The row at `y`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn row(&self, y: usize) -> &[T] {
        assert!(y < self.height, "the row {y} is off the grid");
        &self.cells[y * self.width..][..self.width]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.height).map(|y| self.row(y))
    }

    /// The rows to change, from the top.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.cells.chunks_exact_mut(self.width.max(1))
    }

    /// The cells of the column at `x`, from the top.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn column(
        &self,
        x: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        assert!(x < self.width, "the column {x} is off the grid");
        self.cells.chunks_exact(self.width).map(move |row| &row[x])
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        (0..self.width).map(|x| self.column(x))
    }
}

/// The points of a grid in reading order. Unnameable outside the crate.
#[derive(Clone, Debug)]
pub struct Points {
    next: Point,
    width: i64,
    left: usize,
}

impl Points {
    #[inline]
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { next: Point::ORIGIN, width: width as i64, left: width * height }
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.left = self.left.checked_sub(1)?;
        let point = self.next;
        // Neither coordinate can pass the grid's size, so neither needs an overflow check.
        self.next.x = point.x.wrapping_add(1);
        if self.next.x == self.width {
            self.next = Point::new(0, point.y.wrapping_add(1));
        }
        Some(point)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = (Point, T);
    type IntoIter = Zip<Points, vec::IntoIter<T>>;

    fn into_iter(self) -> Self::IntoIter {
        Points::new(self.width, self.height).zip(self.cells)
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Point, &'a T);
    type IntoIter = Zip<Points, slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        Points::new(self.width, self.height).zip(&self.cells)
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Point, &'a mut T);
    type IntoIter = Zip<Points, slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        Points::new(self.width, self.height).zip(&mut self.cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_through_agrees_with_indexing() {
        for (width, height) in [(0, 0), (0, 2), (2, 0), (1, 3), (3, 1), (4, 3)] {
            let mut grid = Grid::from_fn(width, height, |point| point);
            assert!(grid.points().eq(grid.bounds().points()));
            assert!(grid.iter().map(|(point, &cell)| (point, cell)).eq(grid.clone()));
            assert!(grid.border().eq(grid.points().filter(|&p| grid.neighbours(p).count() < 4)));
            assert!(grid.iter_mut().all(|(point, cell)| point == *cell));
            assert!(grid.columns().flatten().eq(grid.transpose().cells()));
            assert_eq!((grid.columns().len(), grid.rows().len()), (width, height));
            let mirrored = grid.flip_left_right();
            grid.rows_mut().for_each(<[_]>::reverse);
            assert_eq!(grid, mirrored);
        }
    }
}
