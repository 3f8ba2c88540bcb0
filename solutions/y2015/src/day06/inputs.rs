use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(6, seed = 1)]
fn instructions(rng: &mut Rng, scale: f64) -> String {
    // A few rectangles must be close together to overlap.
    let side = scaled(1000, scale.sqrt(), 3).min(super::SIDE);
    let mut text = String::new();
    for _ in 0..scaled(300, scale, rng.range(1..=4)) {
        let action = rng.pick(&["turn on", "turn off", "toggle"]);
        let left = rng.range(0..side);
        let top = rng.range(0..side);
        let right = rng.range(left..side);
        let bottom = rng.range(top..side);
        text += &format!("{action} {left},{top} through {right},{bottom}\n");
    }
    text
}

unusual_inputs!(
    6,
    [
        Unusual::new("toggle 999,0 through 998,2").gives(1, 6).gives(2, 12),
        Unusual::new("toggle 5,5 through 5,5\n".repeat(301)).gives(1, 1).gives(2, 602),
        Unusual::new("turn off 0,0 through 1,1\nturn on 1,1 through 1,1").gives(2, 1),
        Unusual::new("toggle 0,0 through 1000,5").refused(1, "0 to 999"),
    ]
);
