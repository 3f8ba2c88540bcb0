//! Games in which every colour shows at least once.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn games(rng: &mut Rng, scale: f64) -> String {
    (1..=scaled(100, scale, 1)).map(|id| format!("Game {id}: {}\n", handfuls(rng))).collect()
}

fn handfuls(rng: &mut Rng) -> String {
    let mut bag = ["red", "green", "blue"].map(|colour| (colour, rng.range(1..=20)));
    let turns = rng.range(1..=6);
    let turn_with_all_colours = rng.range(0..turns);
    let mut handfuls = Vec::new();
    for turn in 0..turns {
        rng.shuffle(&mut bag);
        let colours = if turn == turn_with_all_colours { 3 } else { rng.range(1..=3) };
        let draw = |&(colour, most)| format!("{} {colour}", rng.range::<u32>(1..=most));
        handfuls.push(bag[..colours].iter().map(draw).join(", "));
    }
    handfuls.join("; ")
}

unusual_inputs!(
    2,
    [
        Unusual::new("Game 9: 14 blue, 12 red, 13 green").gives(1, 9).gives(2, 2184),
        Unusual::new("Game 1: 13 red; 2 blue").gives(1, 0).gives(2, 0),
        Unusual::new("Game 1: 7 red, 7 red").refused(1, "twice"),
        Unusual::new("Game 1: 0 red, 7 red").refused(1, "twice"),
        Unusual::new("Game 1: 7 red\nGame 01: 2 blue")
            .refused(1, "game 1 is listed twice")
            .refused(2, "game 1 is listed twice"),
    ]
);
