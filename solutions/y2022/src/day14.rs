//! Regolith Reservoir: no grain needs to fall from the top.
//!
//! A grain follows the one before it up to that one's last step, so the path is kept on a stack.
//! With a floor, the order does not matter at all: sand ends up in every free cell that has sand in
//! one of the three cells above it, which is worked out a row at a time.

mod reference;
mod show;

use std::iter::successors;

use aoc_core::limit;
use aoc_core::prelude::*;

const SOURCE: Point = Point::new(500, 0);

/// The rows above the floor. Its columns hold the source and all rock that sand could reach, with one to spare on each side.
#[derive(Debug)]
struct Cave {
    rock: Grid<bool>,
    source: Point,
}

#[input]
fn cave(text: &str) -> Result<Cave> {
    let paths: Vec<Vec<Point>> = parse!(text, lines("{:Point -> ...}"))?;
    let Bounds { min, max } =
        Bounds::of(paths.iter().flatten().copied()).ok_or("there is no rock")?;
    ensure!(max.y >= 0, "all the rock is above the source of the sand");
    limit(max.y, 10_000, "rows of depth")?;

    let floor = max.y + 2;
    let left = min.x.clamp(SOURCE.x - floor + 1, SOURCE.x) - 1;
    let right = max.x.clamp(SOURCE.x, SOURCE.x + floor - 1) + 1;
    let mut rock = Grid::new((right - left + 1) as usize, floor as usize, false);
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
    let source = Point::new(SOURCE.x - left, 0);
    ensure!(!rock[source], "rock covers the source of the sand at {SOURCE}");
    Ok(Cave { rock, source })
}

#[day(14, part = 1, answer = 678)]
#[example(answer = 19)]
fn sand_before_the_abyss(cave: &Cave) -> Result<usize> {
    Ok(pour_until_spill(cave)?.count(true) - cave.rock.count(true))
}

#[day(14, part = 2, answer = 25779)]
#[example(answer = 60)]
fn sand_on_the_floor(cave: &Cave) -> usize {
    // No row is long enough to wrap the count, which unchecked becomes vector instructions.
    let count = |row: Vec<bool>| row.into_iter().map(u16::from).fold(0, u16::wrapping_add);
    pile_on_floor(cave).map(count).map(usize::from).sum()
}

/// The rock and the sand at rest, when the first grain falls past the lowest rock.
fn pour_until_spill(Cave { rock, source }: &Cave) -> Result<Grid<bool>> {
    let (mut filled, mut path) = (rock.clone(), vec![*source]);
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

/// The rows of sand once it has piled up to the source, which is in their middle. Their ends stay empty.
fn pile_on_floor(Cave { rock, source }: &Cave) -> impl Iterator<Item = Vec<bool>> {
    let (middle, mut lower_rows) = (rock.height(), rock.rows().skip(1));
    let top: Vec<bool> = (0..=2 * middle).map(|x| x == middle).collect();
    successors(Some(top), move |above| {
        let (rocks, mut row) = (lower_rows.next()?, above.clone());
        for (cell, three) in row[1..].iter_mut().zip(above.windows(3)) {
            *cell = three[0] | three[1] | three[2];
        }
        for (cell, is_rock) in row[middle - source.x as usize..].iter_mut().zip(rocks) {
            *cell &= !is_rock;
        }
        Some(row)
    })
}
