//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Elves with up to 15 foods each. The more foods an elf has, the smaller they are.
#[generator(1, seed = 1)]
fn inventory(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(70_000, scale.min(1.0), 15) as u64;
    let elf = |_| {
        let foods = rng.range(1..=15);
        (0..foods).map(|_| format!("{}\n", rng.range(most / 70..=most / foods))).join("")
    };
    (0..scaled(250, scale, 3)).map(elf).join("\n")
}

unusual_inputs!(
    1,
    [
        Unusual::new("5\n\n6").gives(1, 6).refused(2, "no top 3 among 2 elves"),
        Unusual::new("18446744073709551615\n1").gives(1, "18446744073709551616"),
        Unusual::new("1\n".repeat(2_000_001)).gives(1, 2_000_001).slow(),
    ]
);
