use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(17, seed = 1)]
fn slice(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(8, scale.sqrt(), rng.range(3..=5));
    let mut text = String::new();
    for _ in 0..side {
        text.extend((0..side).map(|_| rng.pick(&['#', '.'])));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    17,
    [
        Unusual::new("#").gives(1, 0),
        Unusual::new("###").with("dimensions", 2).gives(1, 3),
        Unusual::new("#".repeat(20_000)).refused(2, "limit"),
    ]
);
