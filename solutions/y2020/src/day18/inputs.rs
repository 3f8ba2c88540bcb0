use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// With more digits in a line, the total could pass 64 bits.
const MOST_DIGITS: usize = 16;

/// Single digits from 2 to 9, in brackets up to two deep.
#[generator(18, seed = 1)]
fn homework(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(375, scale, rng.range(1..=3));
    let lines = std::iter::repeat_with(|| chain(rng, 2) + "\n");
    lines.filter(|line| line.matches(char::is_numeric).count() <= MOST_DIGITS).take(count).collect()
}

fn chain(rng: &mut Rng, depth: u32) -> String {
    let mut text = String::new();
    for place in 0..rng.range(2..=6) {
        if place > 0 {
            text += *rng.pick(&[" + ", " * "]);
        }
        text += &match depth > 0 && rng.chance(0.3) {
            true => format!("({})", chain(rng, depth - 1)),
            false => rng.range(2..=9).to_string(),
        };
    }
    text
}

unusual_inputs!(
    18,
    [
        Unusual::new("((12))\n0").gives(1, 12).gives(2, 12),
        Unusual::new("10000000000 * 10000000000 + 1").gives(1, "100000000000000000001"),
        Unusual::new("(1 + 2").refused(1, "expected"),
    ]
);
