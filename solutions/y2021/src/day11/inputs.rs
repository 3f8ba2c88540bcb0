//! Dumbo Octopus: caverns that come to flash in unison.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::step;

const REAL_SIDE: usize = 10;

/// A large random cavern seldom falls into step, so after some tries the levels start closer together.
#[generator(11, seed = 1)]
fn cavern(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(REAL_SIDE, scale.sqrt(), 2);
    let mut tries: u8 = 0;
    loop {
        // Real levels run from 1 to 8, and fall into step well after the 100 steps of part 1.
        let (range, soonest) = if side == REAL_SIDE { (1..=8, 150) } else { (tries / 8..=9, 0) };
        let levels = Grid::from_fn(side, side, |_| rng.range(range.clone()));
        let mut energy = levels.clone();
        let unison = (0..500).find(|_| step(&mut energy) == side * side);
        if unison.is_some_and(|steps| steps >= soonest) {
            return format!("{}\n", levels.map(|level| b'0' + level));
        }
        tries = tries.saturating_add(1);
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
