//! Perfectly Spherical Houses in a Vacuum: count the houses that get a present, as Santa follows a list of arrows
//! (part 1), or as he and a robot take them in turns (part 2). A set of points drops the repeats.

mod inputs;
mod show;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

#[input]
fn arrows(text: &str) -> Result<Vec<Direction>> {
    let arrows = parse!(text, word_of("<>^v"))?;
    Ok(arrows.chars().filter_map(Direction::from_char).collect())
}

#[day(3, part = 1, answer = 2373, with(walkers = 1))]
#[example(answer = 10)]
#[day(3, part = 2, answer = 2710, with(walkers = 2))]
#[example(answer = 7)]
fn houses(arrows: &[Direction], walkers: usize) -> usize {
    let mut visited = FxHashSet::default();
    visited.insert(Point::ORIGIN);
    for walker in 0..walkers.min(arrows.len()) {
        visited.extend(route(arrows, walker, walkers));
    }
    visited.len()
}

/// The houses that one of the walkers comes to, after the first.
fn route(arrows: &[Direction], walker: usize, walkers: usize) -> impl Iterator<Item = Point> {
    let mut house = Point::ORIGIN;
    arrows.iter().skip(walker).step_by(walkers).map(move |&arrow| {
        house += arrow;
        house
    })
}
