//! Dumbo Octopus: caverns that come to flash in unison.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::step;

/// A large random cavern seldom falls into step, so after some tries the levels start closer together.
#[generator(11, seed = 1)]
fn cavern(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(10, scale.sqrt(), 2);
    let mut tries: u8 = 0;
    loop {
        let lowest = tries / 8;
        let levels = Grid::from_fn(side, side, |_| rng.range(lowest..=9));
        let mut energy = levels.clone();
        if (0..500).any(|_| step(&mut energy) == side * side) {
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
        Unusual::new("3").with("steps", 1_000_000_000).refused(1, "limit"),
    ]
);
