//! Finding cells, and spreading from cell to cell.

use super::{Grid, Point};
use crate::toolkit::set_bits;
use crate::{Result, bail};

/// So many cells are compared at once, with no branch between them, which makes vector instructions.
const BLOCK: usize = 32;

impl<T: PartialEq> Grid<T> {
    /// The first point, in reading order, that holds `value`.
    pub fn find(&self, value: T) -> Option<Point> {
        self.find_all(value).next()
    }

    /// The one point that holds a mark such as `b'S'` or `'S'`.
    ///
    /// # Errors
    /// If there is none, or more than one.
    pub fn find_only(&self, mark: T) -> Result<Point>
    where
        T: Copy + Into<char>,
    {
        let mut points = self.find_all(mark);
        match (points.next(), points.next()) {
            (Some(point), None) => Ok(point),
            (None, _) => bail!("the map needs exactly one {:?}, and has none", mark.into()),
            _ => bail!("the map needs exactly one {:?}, and has more than one", mark.into()),
        }
    }

    /// How many cells hold `value`.
    pub fn count(&self, value: T) -> usize {
        // Counting in bytes makes vector instructions, and a chunk is too short to wrap one.
        let add = |sum: u8, cell: &T| sum.wrapping_add(u8::from(*cell == value));
        self.cells.chunks(128).map(|chunk| usize::from(chunk.iter().fold(0, add))).sum()
    }

    /// Every point that holds `value`, in reading order.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Point> {
        let mut blocks = self.cells.chunks(BLOCK).enumerate();
        let (mut block_start, mut found) = (0, set_bits(0));
        let (mut y, mut row_start) = (0, 0);
        std::iter::from_fn(move || {
            let index = loop {
                if let Some(place) = found.next() {
                    break block_start + place;
                }
                let (number, block) = blocks.next()?;
                (block_start, found) = (number * BLOCK, set_bits(matches(block, &value)));
            };
            while index - row_start >= self.width {
                (y, row_start) = (y + 1, row_start + self.width);
            }
            Some(Point::new((index - row_start) as i64, y))
        })
    }
}

/// A bit for each cell of `block` that holds `value`.
fn matches<T: PartialEq>(block: &[T], value: &T) -> u64 {
    let mut flags = [0_u8; BLOCK];
    let mut compare = |block: &[T]| {
        flags.iter_mut().zip(block).for_each(|(flag, cell)| *flag = u8::from(cell == value));
    };
    // The same on both arms, but the compiler knows the length on the first.
    match block.first_chunk::<BLOCK>() {
        Some(whole) => compare(whole),
        None => compare(block),
    }
    if flags == [0; BLOCK] {
        return 0;
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |bits, &bytes| bits << 8 | gather(bytes))
}

/// Runs the body for each neighbour on the grid, with its place in the cells. Written out four times, each
/// side costs one comparison and has its own branches to predict, which a loop or a closure does not ensure.
macro_rules! each_neighbour {
    ($grid:expr, $from:expr, |$to:ident, $index:ident| $body:block) => {
        let (Point { x, y }, size, here) = ($from, $grid.size(), $grid.index_of($from));
        if y > 0 {
            let ($to, $index) = (Point::new(x, y - 1), here - $grid.width);
            $body
        }
        if x + 1 < size.x {
            let ($to, $index) = (Point::new(x + 1, y), here + 1);
            $body
        }
        if y + 1 < size.y {
            let ($to, $index) = (Point::new(x, y + 1), here + $grid.width);
            $body
        }
        if x > 0 {
            let ($to, $index) = (Point::new(x - 1, y), here - 1);
            $body
        }
    };
}

impl<T> Grid<T> {
    /// The fewest steps to each cell from any of `starts`, or `None` where no way leads.
    /// A step goes to one of the four neighbours, if `can_step(from, to)`.
    ///
    /// # Panics
    /// If a start is off the grid.
    #[doc(alias = "bfs")]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.width, self.height, None);
        let (mut front, mut next) = (Vec::from_iter(starts), Vec::new());
        front.iter().for_each(|&start| distances[start] = Some(0));
        let mut steps = 0;
        while !front.is_empty() {
            steps += 1;
            for from in front.drain(..) {
                each_neighbour!(self, from, |to, index| {
                    if distances.cells[index].is_none() && can_step(from, to) {
                        distances.cells[index] = Some(steps);
                        next.push(to);
                    }
                });
            }
            std::mem::swap(&mut front, &mut next);
        }
        distances
    }

    /// Every point that can be reached from `start`, nearest first. Steps are as for [`Self::distances`].
    ///
    /// # Panics
    /// If `start` is off the grid.
    #[doc(alias = "flood_fill")]
    pub fn flood(&self, start: Point, can_step: impl FnMut(Point, Point) -> bool) -> Vec<Point> {
        let mut reached = Vec::new();
        self.spread(start, &mut vec![false; self.cells.len()], &mut reached, can_step);
        reached
    }

    /// The areas in which cells that share a side are connected if `joins(a, b)`, which must equal `joins(b, a)`.
    /// A cell that does not join itself is in no area. They come in the reading order of their first points.
    ///
    /// `joins` gets the two cells, where [`Self::distances`] and [`Self::flood`] hand over the two points.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let map = parse!("aa.b\n.abb", grid).unwrap();
    /// assert_eq!(map.regions(|a, b| a == b).len(), 4);
    /// let islands = map.regions(|&a, &b| a != b'.' && b != b'.');
    /// assert_eq!((islands.len(), islands[0].len()), (1, 6));
    /// ```
    #[doc(alias = "components")]
    pub fn regions(&self, mut joins: impl FnMut(&T, &T) -> bool) -> Vec<Vec<Point>> {
        let mut seen = vec![false; self.cells.len()];
        let (mut regions, mut region) = (Vec::new(), Vec::new());
        for (index, (start, cell)) in self.iter().enumerate() {
            if !seen[index] && joins(cell, cell) {
                self.spread(start, &mut seen, &mut region, |a, b| joins(&self[a], &self[b]));
                regions.push(region.clone());
            }
        }
        regions
    }

    /// Replaces `reached` by the points not yet `seen` that `start` leads to.
    fn spread(
        &self,
        start: Point,
        seen: &mut [bool],
        reached: &mut Vec<Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) {
        seen[self.index_of(start)] = true;
        reached.clear();
        reached.push(start);
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            done += 1;
            each_neighbour!(self, from, |to, index| {
                if !seen[index] && can_step(from, to) {
                    seen[index] = true;
                    reached.push(to);
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{DisjointSets, Rng};

    fn random_grids() -> impl Iterator<Item = Grid<u8>> {
        let mut rng = Rng::new(1);
        (0..200).map(move |_| {
            let (width, height, kinds) = (rng.range(1..40), rng.range(1..6), rng.range(1..9));
            Grid::from_fn(width, height, |_| rng.range(0..kinds * kinds))
        })
    }

    #[test]
    fn finding_agrees_with_looking_at_each_cell() {
        for grid in random_grids() {
            let zeros = || grid.points().filter(|&point| grid[point] == 0);
            assert!(grid.find_all(0).eq(zeros()));
            assert_eq!((grid.find(0), grid.count(0)), (zeros().next(), zeros().count()));
            assert_eq!(grid.find_only(0).ok(), zeros().next().filter(|_| zeros().count() == 1));
        }
        assert_eq!(Grid::new(30, 30, true).count(true), 900);
        let error = |mark| Grid::new(2, 1, 'S').find_only(mark).unwrap_err().to_string();
        assert_eq!(error('E'), "the map needs exactly one 'E', and has none");
        assert_eq!(error('S'), "the map needs exactly one 'S', and has more than one");
    }

    #[test]
    fn distances_start_from_every_start_and_stop_at_walls() {
        let grid = Grid::from_cells(6, b"....#.".to_vec());
        let steps = grid.distances([Point::ORIGIN, Point::new(3, 0)], |_, to| grid[to] == b'.');
        assert_eq!(steps.cells(), [Some(0), Some(1), Some(1), Some(0), None, None]);
    }

    #[test]
    fn a_flood_reaches_what_has_a_distance_nearest_first() {
        for grid in random_grids() {
            let downhill = |from, to| grid[to] <= grid[from];
            let steps = grid.distances([Point::ORIGIN], downhill);
            let mut expected: Vec<_> = steps.cells().iter().copied().flatten().collect();
            expected.sort_unstable();
            let flooded = grid.flood(Point::ORIGIN, downhill);
            assert!(flooded.iter().map(|&point| steps[point].unwrap()).eq(expected));
        }
    }

    #[test]
    fn regions_are_the_sets_that_joining_neighbours_makes() {
        for grid in random_grids() {
            let mut sets = DisjointSets::new(grid.cells().len());
            for a in grid.points() {
                for b in grid.neighbours(a).filter(|&b| grid[a] == grid[b]) {
                    sets.join(grid.index_of(a), grid.index_of(b));
                }
            }
            let regions = grid.regions(|a, b| a == b);
            assert_eq!(regions.len(), sets.count());
            assert!(regions.is_sorted_by_key(|region| grid.index_of(region[0])));
            for region in regions {
                let mut members = Vec::from_iter(region.iter().map(|&p| grid.index_of(p)));
                members.sort_unstable();
                let group = sets.find(members[0]);
                assert!((0..grid.cells().len()).filter(|&i| sets.find(i) == group).eq(members));
            }
        }
    }
}
