//! Parts of a grid: taking them out, and putting them in.

use super::{Grid, Point};
use crate::toolkit::Direction;

impl<T: Clone> Grid<T> {
    /// The cells along one side, from the left or from the top. Two grids fit side by side if
    /// `left.edge(Right) == right.edge(Left)`. A grid without cells has empty edges.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let tile = parse!("abc\ndef", grid).unwrap();
    /// assert_eq!(tile.edge(Direction::Down), b"def");
    /// assert_eq!(tile.edge(Direction::Left), b"ad");
    /// ```
    #[doc(alias = "side")]
    pub fn edge(&self, side: Direction) -> Vec<T> {
        match side {
            _ if self.cells.is_empty() => Vec::new(),
            Direction::Up => self.row(0).to_vec(),
            Direction::Down => self.row(self.height - 1).to_vec(),
            Direction::Left => self.column(0).cloned().collect(),
            Direction::Right => self.column(self.width - 1).cloned().collect(),
        }
    }

    /// A copy of the part that has this top left `corner` and this `size`.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let tile = parse!("abc\ndef\nghi", grid).unwrap();
    /// assert_eq!(tile.crop(Point::new(1, 0), Point::new(2, 2)).to_string(), "bc\nef");
    /// ```
    ///
    /// # Panics
    /// If that part is not all on the grid.
    #[doc(alias = "subgrid")]
    #[must_use]
    #[track_caller]
    pub fn crop(&self, corner: Point, size: Point) -> Self {
        check_part(corner, size, self.size());
        Self::from_fn(size.x as usize, size.y as usize, |at| self[corner + at].clone())
    }

    /// Copies `piece` over this grid, with its top left cell at `corner`.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let mut wall = Grid::new(3, 2, '.');
    /// wall.paste(Point::new(1, 1), &Grid::new(2, 1, '#'));
    /// assert_eq!(wall.to_string(), "...\n.##");
    /// ```
    ///
    /// # Panics
    /// If the piece would not be all on the grid.
    #[track_caller]
    pub fn paste(&mut self, corner: Point, piece: &Self) {
        check_part(corner, piece.size(), self.size());
        for (row, part) in self.rows_mut().skip(corner.y as usize).zip(piece.rows()) {
            row[corner.x as usize..][..part.len()].clone_from_slice(part);
        }
    }
}

#[track_caller]
fn check_part(corner: Point, size: Point, whole: Point) {
    let fits =
        |start: i64, length: i64, room: i64| start >= 0 && (0..=room - start).contains(&length);
    assert!(
        fits(corner.x, size.x, whole.x) && fits(corner.y, size.y, whole.y),
        "a part of {} by {} at {corner} is off the grid of {} by {}",
        size.x,
        size.y,
        whole.x,
        whole.y
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_run_from_the_left_and_from_the_top() {
        let grid = Grid::from_cells(3, b"abcdef".to_vec());
        assert_eq!(Direction::ALL.map(|side| grid.edge(side)), [&b"abc"[..], b"cf", b"def", b"ad"]);
        assert_eq!(Grid::new(0, 2, b'.').edge(Direction::Right), b"");
    }

    #[test]
    fn every_part_pasted_back_lands_where_it_came_from() {
        let grid = Grid::from_fn(4, 3, Some);
        for corner in grid.points() {
            for size in Grid::of_size(grid.size() - corner + Point::new(1, 1), ()).points() {
                let mut blank = Grid::of_size(grid.size(), None);
                blank.paste(corner, &grid.crop(corner, size));
                assert!(blank.iter().all(|(point, cell)| cell.is_none_or(|from| from == point)));
                assert_eq!(blank.count(None) as i64, 12 - size.x * size.y);
            }
        }
    }

    #[test]
    #[should_panic = "a part of 1 by 2 at 0,1 is off the grid of 3 by 2"]
    fn a_piece_is_never_cut_short() {
        Grid::new(3, 2, 0).paste(Point::new(0, 1), &Grid::new(1, 2, 1));
    }

    #[test]
    #[should_panic = "a part of -1 by 1 at 1,0 is off the grid of 3 by 2"]
    fn a_negative_size_is_named() {
        let _ = Grid::new(3, 2, 0).crop(Point::new(1, 0), Point::new(-1, 1));
    }
}
