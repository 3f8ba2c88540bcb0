use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn instructions(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(600, scale, 4);
    let mut text = String::new();
    for _ in 0..5 {
        let moves = rng.range(longest / 2..=longest);
        text.extend((0..moves).map(|_| *rng.pick(&['U', 'D', 'L', 'R'])));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    2,
    [
        Unusual::new("U").gives(1, 2).gives(2, 5),
        Unusual::new("RRDD\nLLLL\nUUUUUU").gives(1, 971).gives(2, "DD1"),
        Unusual::new("UN").refused(1, "expected"),
    ]
);
