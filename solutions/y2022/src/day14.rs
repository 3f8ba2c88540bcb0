//! Regolith Reservoir: no grain needs to fall from the top.
//!
//! A grain follows the one before it up to that one's last step, so the path is kept on a stack.
//! With a floor, the order does not matter at all: sand ends up in every free cell that has sand in
//! one of the three cells above it, which is worked out a row at a time.

mod reference;
mod show;

use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use itertools::izip;

const SOURCE: Point = Point::new(500, 0);

/// The rock in the rows above the floor, as wide as the pile of sand and with the source in the middle.
#[input]
fn rock(text: &str) -> Result<Grid<bool>> {
    let paths: Vec<Vec<Point>> = parse!(text, lines("{:Point -> ...}"))?;
    let depth = paths.iter().flatten().map(|point| point.y).max().ok_or("there is no rock")?;
    ensure!(depth >= 0, "all the rock is above the source of the sand");
    limit(depth, 10_000, "rows of depth")?;

    let floor = depth + 2;
    let (left, right) = (SOURCE.x - floor, SOURCE.x + floor);
    let mut rock = Grid::new(2 * floor as usize + 1, floor as usize, false);
    for path in &paths {
        // The first point is joined to itself, as it may be the only one.
        for (&from, &to) in path.iter().take(1).chain(path).zip(path) {
            ensure!(from.x == to.x || from.y == to.y, "the rock from {from} to {to} is slanted");
            for x in from.x.min(to.x).max(left)..=from.x.max(to.x).min(right) {
                for y in from.y.min(to.y).max(0)..=from.y.max(to.y) {
                    rock[Point::new(x - left, y)] = true;
                }
            }
        }
    }
    ensure!(!rock[source(&rock)], "rock covers the source of the sand at {SOURCE}");
    Ok(rock)
}

fn source(rock: &Grid<bool>) -> Point {
    Point::new(rock.size().x / 2, 0)
}

#[day(14, part = 1, answer = 678)]
#[example(answer = 19)]
fn sand_before_the_abyss(rock: &Grid<bool>) -> Result<usize> {
    Ok(pour_until_spill(rock)?.count(true) - rock.count(true))
}

#[day(14, part = 2, answer = 25779)]
#[example(answer = 60)]
fn sand_on_the_floor(rock: &Grid<bool>) -> usize {
    pile_on_floor(rock).count(true)
}

/// The rock and the sand at rest, when the first grain falls past the lowest rock.
fn pour_until_spill(rock: &Grid<bool>) -> Result<Grid<bool>> {
    let (mut filled, mut path) = (rock.clone(), vec![source(rock)]);
    while let Some(&grain) = path.last() {
        if path.len() == rock.height() {
            return Ok(filled);
        }
        let below = [0, -1, 1].map(|sideways| grain + Point::new(sideways, 1));
        match below.into_iter().find(|&to| !filled[to]) {
            Some(to) => path.push(to),
            None => {
                filled[grain] = true;
                path.pop();
            }
        }
    }
    bail!("the sand blocks its source before any falls into the abyss")
}

/// The sand at rest, when it has piled up to the source. The outermost columns stay empty.
fn pile_on_floor(rock: &Grid<bool>) -> Grid<bool> {
    let mut sand = Grid::new(rock.width(), rock.height(), false);
    sand[source(rock)] = true;
    sand.rows_mut().zip(rock.rows()).reduce(|(above, _), (row, rocks)| {
        for (cell, three, is_rock) in izip!(&mut row[1..], above.windows(3), &rocks[1..]) {
            *cell = (three[0] | three[1] | three[2]) & !is_rock;
        }
        (row, rocks)
    });
    sand
}
