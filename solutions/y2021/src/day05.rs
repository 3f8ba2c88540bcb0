//! Hydrothermal Venture: count the points that lie on two or more lines of vents. Part 1 takes only
//! the horizontal and vertical lines, and part 2 the diagonal ones too.
//!
//! Walk along each line, and keep a count for each point. A point is an overlap from the moment when
//! its count reaches two, so the floor is never searched. Part 2 draws its diagonals on top of part 1.
//!
//! The counts are in a grid, and the lines may have 200 million points in all. A floor that is too
//! large for a grid gets a hash map, and 4 million points.

mod inputs;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const LARGEST_GRID: i64 = 200_000_000;

#[derive(Clone, Copy, Debug)]
struct Line {
    from: Point,
    to: Point,
}

impl Line {
    fn is_diagonal(self) -> bool {
        self.from.x != self.to.x && self.from.y != self.to.y
    }

    /// The number of its points.
    fn length(self) -> i64 {
        self.from.chebyshev(self.to) + 1
    }

    fn points(self) -> impl Iterator<Item = Point> {
        let step = (self.to - self.from).signum();
        std::iter::successors(Some(self.from), move |&at| Some(at + step))
            .take(self.length() as usize)
    }
}

#[input]
fn vents(text: &str) -> Result<Vec<Line>> {
    parse!(text, lines(line),
        line = "{from:end} -> {to:end}" => {
            let Point { x, y } = to - from;
            ensure!(x == 0 || y == 0 || x.abs() == y.abs(), "this line is not at a multiple of 45 degrees");
            Line { from, to }
        },
        end: Point = "{x:u32},{y:u32}" => Point::new(x.into(), y.into()))
}

#[day(5, answer = (4629, 10830))]
#[example(answer = (6, 9))]
fn overlaps(vents: &[Line]) -> Result<(usize, usize)> {
    let ends = vents.iter().flat_map(|line| [line.from, line.to]);
    let far_corner = Bounds::of(ends).ok_or("there are no vents")?.max;
    let size = far_corner + Point::new(1, 1);
    let length = vents.iter().map(|line| line.length()).sum();

    if size.x.saturating_mul(size.y) <= LARGEST_GRID {
        limit(length, 200_000_000, "points on the lines")?;
        let mut floor = Grid::of_size(size, 0);
        Ok(draw(vents, |at| add_line(&mut floor[at])))
    } else {
        limit(length, 4_000_000, "points on the lines of so large a floor")?;
        let mut floor = FxHashMap::default();
        Ok(draw(vents, |at| add_line(floor.entry(at).or_default())))
    }
}

/// Counts the overlaps without the diagonal lines, and with them. `cover` puts a line on a point,
/// and says how many it then has.
fn draw(vents: &[Line], mut cover: impl FnMut(Point) -> u8) -> (usize, usize) {
    let mut new_overlaps = |line: &Line| line.points().filter(|&at| cover(at) == 2).count();
    let straight: usize = vents.iter().filter(|it| !it.is_diagonal()).map(&mut new_overlaps).sum();
    let diagonal: usize = vents.iter().filter(|it| it.is_diagonal()).map(&mut new_overlaps).sum();
    (straight, straight + diagonal)
}

/// The count stops at 255, so that it never comes round to 2 again.
fn add_line(lines: &mut u8) -> u8 {
    *lines = lines.saturating_add(1);
    *lines
}
