use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Santa stays out of the basement for a while, then enters it, and then goes where he likes.
#[generator(1, seed = 1)]
fn brackets(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(7000, scale, rng.range(1..=12));
    let mut text = String::new();
    let mut floor = 0;
    for _ in 0..rng.range(0..=length / 3) {
        let is_up = floor == 0 || rng.chance(0.5);
        text.push(if is_up { '(' } else { ')' });
        floor = if is_up { floor + 1 } else { floor - 1 };
    }
    text += &")".repeat(floor + 1);
    while text.len() < length {
        // A real walk ends well above the ground.
        text.push(if rng.chance(0.53) { '(' } else { ')' });
    }
    text
}

unusual_inputs!(
    1,
    [
        Unusual::new("(()(").gives(1, 2).refused(2, "never"),
        Unusual::new(")".repeat(300)).gives(1, -300).gives(2, 1),
        Unusual::new("(a)").refused(1, "expected"),
    ]
);
