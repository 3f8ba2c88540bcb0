//! Some players, and a last marble that is now and then one that scores.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(9, seed = 1)]
fn game(rng: &mut Rng, scale: f64) -> String {
    let players = rng.range(scaled(400, scale.sqrt(), 2)..=scaled(480, scale.sqrt(), 12));
    let mut last = rng.range(scaled(70_000, scale, 23)..=scaled(72_000, scale, 120));
    if scale < 1.0 && rng.chance(0.3) {
        last = last.next_multiple_of(23);
    }
    // In a real game the players all get to score, and the last marble is no scoring one.
    if scale >= 1.0 && (players.is_multiple_of(23) || last.is_multiple_of(23)) {
        return game(rng, scale);
    }
    line(players, last)
}

fn line(players: usize, last: usize) -> String {
    format!("{players} players; last marble is worth {last} points\n")
}

unusual_inputs!(
    9,
    [
        Unusual::new(line(5, 22)).gives(1, 0).gives(2, 28714),
        Unusual::new(line(23, 92)).gives(1, 282).gives(2, 2_417_607),
        Unusual::new(line(0, 50)).refused(1, "no players"),
        Unusual::new(line(3, 2_000_000_000)).refused(1, "limit"),
    ]
);
