//! Regolith Reservoir: sand falls into a cave, grain by grain. A grain goes down if it can, else
//! down and left, else down and right, and otherwise it rests. How many grains rest before one
//! falls past all the rock? And with a floor under the cave, how many until the source is buried?
//!
//! In part 1 a grain takes the same path as the one before it, up to that one's last step. So the
//! path is kept on a stack, and no grain has to fall from the top.
//!
//! In part 2 the order does not matter, as in the end sand fills every cell that it can get to.
//! Those are the free cells with sand in one of the three cells above, so each row of the pile
//! follows from the row before:
//!
//! ```text
//!     o
//!    ooo
//!   o###o
//!  ooo.ooo       only the middle cell has no sand in the three above it
//! ```
//!
//! Sand that buries its source before any spills is an error in part 1. The rock may lie at most
//! 5,000 deep.

mod inputs;
mod plain;
mod show;

use std::iter::successors;

use aoc_core::limit;
use aoc_core::prelude::*;

const SOURCE: Point = Point::new(500, 0);
const MOST_DEPTH: i64 = 5_000;
/// The steps that a grain tries, in order.
const FALLS: [Point; 3] = [Point::new(0, 1), Point::new(-1, 1), Point::new(1, 1)];

struct Cave {
    /// The rows above the floor. Its columns hold the source and all rock that sand could reach,
    /// with one to spare on each side.
    rock: Grid<bool>,
    /// Where the source is in that grid.
    source: Point,
}

#[input]
fn cave(text: &str) -> Result<Cave> {
    let paths: Vec<Vec<Point>> = parse!(text, lines("{:Point -> ...}"))?;
    let extent = Bounds::of(paths.iter().flatten().copied()).ok_or("there is no rock")?;
    ensure!(extent.max.y >= 0, "all the rock is above the source of the sand");
    limit(extent.max.y, MOST_DEPTH, "rows of depth")?;

    // Sand goes at most one column sideways in each row, so rock further out does not matter.
    let floor = extent.max.y + 2;
    let spread = floor - 1;
    let left = extent.min.x.clamp(SOURCE.x - spread, SOURCE.x) - 1;
    let right = extent.max.x.clamp(SOURCE.x, SOURCE.x + spread) + 1;
    let corner = Point::new(left, 0);

    let mut rock = Grid::of_size(Point::new(right - left + 1, floor), false);
    for path in &paths {
        for (index, &to) in path.iter().enumerate() {
            // The first point is joined to itself, as it may be the only one.
            let from = path[index.saturating_sub(1)];
            ensure!(from.x == to.x || from.y == to.y, "the rock from {from} to {to} is slanted");
            draw_line(&mut rock, from - corner, to - corner);
        }
    }
    let source = SOURCE - corner;
    ensure!(!rock[source], "rock covers the source of the sand at {SOURCE}");
    Ok(Cave { rock, source })
}

/// Draws as much of a level or upright line as lies on the grid.
fn draw_line(rock: &mut Grid<bool>, from: Point, to: Point) {
    let left = from.x.min(to.x).max(0);
    let right = from.x.max(to.x).min(rock.size().x - 1);
    let top = from.y.min(to.y).max(0);
    let bottom = from.y.max(to.y);
    for y in top..=bottom {
        for x in left..=right {
            rock[Point::new(x, y)] = true;
        }
    }
}

#[day(14, part = 1, answer = 678)]
#[example(answer = 19)]
fn sand_before_the_abyss(cave: &Cave) -> Result<usize> {
    Ok(pour_until_spill(cave)?.count(true) - cave.rock.count(true))
}

/// The rock and the sand at rest, when the first grain falls past the lowest rock.
fn pour_until_spill(cave: &Cave) -> Result<Grid<bool>> {
    let mut filled = cave.rock.clone();
    let last_row = filled.size().y - 1;
    let mut path = vec![cave.source];
    while let Some(&grain) = path.last() {
        if grain.y == last_row {
            return Ok(filled);
        }
        if let Some(fall) = FALLS.into_iter().find(|&fall| !filled[grain + fall]) {
            path.push(grain + fall);
        } else {
            // The grain rests, and the next one carries on from the step before.
            filled[grain] = true;
            path.pop();
        }
    }
    bail!("the sand blocks its source before any falls into the abyss")
}

#[day(14, part = 2, answer = 25779)]
#[example(answer = 60)]
fn sand_on_the_floor(cave: &Cave) -> usize {
    let grains = |row: Vec<bool>| row.into_iter().filter(|&is_sand| is_sand).count();
    pile_on_floor(cave).map(grains).sum()
}

/// The rows of sand once it has piled up to the source. The pile is wider than the grid of rock,
/// so these rows are too: the source is in their middle, and their ends stay empty.
fn pile_on_floor(cave: &Cave) -> impl Iterator<Item = Vec<bool>> {
    let middle = cave.rock.height();
    let rock_starts_at = middle - cave.source.x as usize;
    let top: Vec<bool> = (0..=2 * middle).map(|x| x == middle).collect();
    let mut lower_rows = cave.rock.rows().skip(1);
    successors(Some(top), move |above| {
        let rocks = lower_rows.next()?;
        let mut row = vec![false; above.len()];
        for (is_sand, three_above) in row[1..].iter_mut().zip(above.windows(3)) {
            *is_sand = three_above[0] | three_above[1] | three_above[2];
        }
        for (is_sand, is_rock) in row[rock_starts_at..].iter_mut().zip(rocks) {
            *is_sand &= !is_rock;
        }
        Some(row)
    })
}
