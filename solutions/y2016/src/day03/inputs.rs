use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn rows(rng: &mut Rng, scale: f64) -> String {
    let mut text = String::new();
    for _ in 0..scaled(640, scale, 1) {
        // Among short sides, two often add up to exactly the third.
        let longest = if rng.chance(0.2) { 9 } else { 999 };
        for _ in 0..3 {
            let [a, b, c] = [(); 3].map(|()| rng.range(1..=longest));
            text += &format!("{a:5}{b:5}{c:5}\n");
        }
    }
    text
}

unusual_inputs!(
    3,
    [
        Unusual::new("1 2 3\n3 1 2\n2 3 1").gives(1, 0).gives(2, 0),
        Unusual::new("4 4 4").gives(1, 1).refused(2, "groups of three"),
        Unusual::new("4 4").refused(1, "expected"),
    ]
);
