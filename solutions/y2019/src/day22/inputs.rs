//! Shuffles.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(22, seed = 1)]
fn shuffle(rng: &mut Rng, scale: f64) -> String {
    let technique = |_| match rng.range(0..5) {
        0 => "deal into new stack\n".to_owned(),
        1 | 2 => format!("cut {}\n", rng.range(1..10_000) * rng.pick(&[-1, 1])),
        _ => format!("deal with increment {}\n", rng.range(2..=75)),
    };
    (0..scaled(100, scale, 1)).map(technique).collect()
}

unusual_inputs!(
    22,
    [
        Unusual::new("cut 0").gives(1, 2019).gives(2, 2020),
        Unusual::new("cut -1").gives(1, 2020).gives(2, 17_574_135_439_406_u64),
        Unusual::new("deal with increment 10007").refused(1, "one place"),
    ]
);
