//! Games in which every colour shows at least once.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn games(rng: &mut Rng, scale: f64) -> String {
    let game = |id| {
        let mut bag = ["red", "green", "blue"].map(|colour| (colour, rng.range(1..=20)));
        let count = rng.range(1..=6);
        let full = rng.range(0..count);
        let mut handfuls = (0..count).map(|turn| {
            rng.shuffle(&mut bag);
            let shown = &bag[..if turn == full { 3 } else { rng.range(1..=3) }];
            let cubes = |&(colour, most)| format!("{} {colour}", rng.range::<u32>(1..=most));
            shown.iter().map(cubes).join(", ")
        });
        format!("Game {id}: {}\n", handfuls.join("; "))
    };
    (1..=scaled(100, scale, 1)).map(game).collect()
}

unusual_inputs!(
    2,
    [
        Unusual::new("Game 9: 14 blue, 12 red, 13 green").gives(1, 9).gives(2, 2184),
        Unusual::new("Game 1: 13 red; 2 blue").gives(1, 0).gives(2, 0),
        Unusual::new("Game 1: 7 red, 7 red").refused(1, "twice"),
    ]
);
