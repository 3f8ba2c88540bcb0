//! Contraptions of scattered mirrors and splitters.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::from_top_left;

#[generator(16, seed = 1)]
fn contraption(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(110, scale.sqrt(), 3);
    // A beam that crosses meets a few things, however small the grid.
    let density = f64::max(0.1, 2.0 / side as f64);
    loop {
        let tile = |_| if rng.chance(density) { *rng.pick(b"/\\|-") } else { b'.' };
        let tiles = Grid::from_fn(side, side, tile);
        // As in real inputs, the first beam does not leave at once.
        if 3 * from_top_left(&tiles) >= side * side {
            return format!("{tiles}\n");
        }
    }
}

unusual_inputs!(
    16,
    [
        Unusual::new("|").gives(1, 1).gives(2, 1),
        Unusual::new("\\..\n...").gives(1, 2).gives(2, 3),
        // The beam comes back to its splitter through the pointy end.
        Unusual::new(".\\.\n/-\\\n\\./").gives(1, 8),
    ]
);
