//! Dumbo Octopus: caverns that come to flash in unison.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::Cavern;

/// A large random cavern seldom falls into step, so after some tries the levels start closer together.
#[generator(11, seed = 1)]
fn cavern(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(10, scale.sqrt(), 2);
    let mut tries = 0_u8;
    loop {
        let levels = Grid::from_fn(side, side, |_| rng.range(tries / 8..=9));
        let mut cavern = Cavern::new(&levels);
        if (0..500).any(|_| cavern.step() == side * side) {
            return format!("{}\n", levels.map(|level| b'0' + level));
        }
        tries += 1;
    }
}

unusual_inputs!(
    11,
    [
        Unusual::new("3").gives(1, 10).gives(2, 7),
        Unusual::new("05").refused(2, "never"),
        Unusual::new("9\n8\n8").with("steps", 1).gives(1, 3).gives(2, 1),
    ]
);
