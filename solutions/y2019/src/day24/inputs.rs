//! Layouts of bugs.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

/// The area has one size, so a small scale means fewer bugs.
#[generator(24, seed = 1)]
fn layout(rng: &mut Rng, scale: f64) -> String {
    let density = (scale.sqrt() / 2.0).clamp(0.15, 0.5);
    let area =
        Grid::from_fn(
            5,
            5,
            |at| if at != super::MIDDLE && rng.chance(density) { '#' } else { '.' },
        );
    area.to_string().trim_end().to_owned() + "\n"
}

unusual_inputs!(
    24,
    [
        Unusual::new(".....\n".repeat(5)).gives(1, 0).gives(2, 0),
        // Two tiles on its own level, and two on the level round it.
        Unusual::new("#....\n".to_owned() + &".....\n".repeat(4)).with("minutes", 1).gives(2, 4),
        Unusual::new("#####\n".repeat(5)).gives(1, 0).refused(2, "middle tile"),
        Unusual::new("....\n".repeat(4)).refused(1, "5 by 5"),
    ]
);
