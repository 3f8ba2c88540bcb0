//! New grids made from a grid.

use super::Grid;

impl<T> Grid<T> {
    /// A grid of the same size with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }
}

impl<T: Clone> Grid<T> {
    /// The grid with its columns as rows.
    #[must_use]
    pub fn transpose(&self) -> Self {
        Self::from_lines(self.height, self.width, self.columns())
    }

    /// The grid turned clockwise by 90 degrees.
    #[doc(alias = "rotate")]
    #[must_use]
    pub fn turn_right(&self) -> Self {
        Self::from_lines(self.height, self.width, self.columns().map(Iterator::rev))
    }

    /// The grid turned anticlockwise by 90 degrees.
    #[must_use]
    pub fn turn_left(&self) -> Self {
        Self::from_lines(self.height, self.width, self.columns().rev())
    }

    /// The grid with each row reversed.
    #[doc(alias = "mirror")]
    #[must_use]
    pub fn flip_left_right(&self) -> Self {
        Self::from_lines(self.width, self.height, self.rows().map(|row| row.iter().rev()))
    }

    /// The grid with its rows in reverse order.
    #[must_use]
    pub fn flip_top_bottom(&self) -> Self {
        Self::from_lines(self.width, self.height, self.rows().rev().map(<[T]>::iter))
    }

    /// The eight ways to lay the grid down: as it is and after each of three right turns, and then the same for
    /// its [mirror image](Self::flip_left_right). Those of a symmetric grid repeat.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let tile = parse!("ab\ncd", grid).unwrap();
    /// let fitting = tile.orientations().into_iter().find(|tile| tile.row(0) == b"db");
    /// assert_eq!(fitting.unwrap().to_string(), "db\nca");
    /// ```
    #[doc(alias = "symmetries")]
    pub fn orientations(&self) -> [Self; 8] {
        let mut next = self.clone();
        std::array::from_fn(|number| {
            let after = if number == 3 { self.flip_left_right() } else { next.turn_right() };
            std::mem::replace(&mut next, after)
        })
    }

    /// The grid inside a border of `value`, `margin` cells thick. Every cell moves right and down by `margin`.
    #[must_use]
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let mut padded = Self::new(self.width + 2 * margin, self.height + 2 * margin, value);
        for (wide, row) in padded.rows_mut().skip(margin).zip(self.rows()) {
            wide[margin..][..row.len()].clone_from_slice(row);
        }
        padded
    }

    fn from_lines<'a>(
        width: usize,
        height: usize,
        rows: impl Iterator<Item = impl Iterator<Item = &'a T>>,
    ) -> Self
    where
        T: 'a,
    {
        let mut cells = Vec::with_capacity(width * height);
        rows.for_each(|row| cells.extend(row.cloned()));
        Self { width, height, cells }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::Point;

    #[test]
    fn each_transformation_moves_the_cells_where_it_says() {
        let mut grid = Grid::from_cells(3, b"abcdef".to_vec());
        assert_eq!(grid.turn_right().to_string(), "da\neb\nfc");
        assert_eq!(grid.turn_left().to_string(), "cf\nbe\nad");
        assert_eq!(grid.flip_left_right().to_string(), "cba\nfed");
        assert_eq!(grid.flip_top_bottom().to_string(), "def\nabc");
        assert_eq!(grid.padded(1, b'.').to_string(), ".....\n.abc.\n.def.\n.....");
        assert_eq!(
            grid.orientations().map(|grid| grid.to_string().replace('\n', "/")),
            [
                "abc/def", "da/eb/fc", "fed/cba", "cf/be/ad", "cba/fed", "fc/eb/da", "def/abc",
                "ad/be/cf"
            ]
        );
        grid.swap(Point::ORIGIN, Point::new(2, 1));
        assert_eq!(grid.into_cells(), b"fbcdea");
    }
}
