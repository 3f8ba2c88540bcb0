use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// At full size it lies between the same powers of two and of three as real inputs do.
#[generator(19, seed = 1)]
fn elves(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(2_900_000, scale * scale.min(1.0), 30);
    let fewest = if scale < 1.0 { 2 } else { most / 4 * 3 };
    rng.range(fewest..=most).to_string()
}

unusual_inputs!(
    19,
    [
        Unusual::new("1").gives(1, 1).gives(2, 1),
        Unusual::new("8").gives(1, 1).gives(2, 7),
        Unusual::new("27").gives(1, 23).gives(2, 27),
        Unusual::new(u64::MAX.to_string()).gives(1, u64::MAX).gives(2, u64::MAX - 3_u64.pow(40)),
        Unusual::new("0").refused(1, "no elves"),
    ]
);
