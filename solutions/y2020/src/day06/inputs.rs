use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(6, seed = 1)]
fn forms(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(480, scale, rng.range(1..=3));
    Vec::from_iter((0..count).map(|_| group(rng))).join("\n")
}

fn group(rng: &mut Rng) -> String {
    let mut questions = Vec::from_iter('a'..='z');
    rng.shuffle(&mut questions);
    questions.truncate(rng.range(1..=26));
    let mut text = String::new();
    for _ in 0..rng.range(1..=5) {
        rng.shuffle(&mut questions);
        let count = rng.range(questions.len().div_ceil(2)..=questions.len());
        text.extend(&questions[..count]);
        text.push('\n');
    }
    text
}

unusual_inputs!(
    6,
    [
        Unusual::new("zz\nz").gives(1, 1).gives(2, 1),
        Unusual::new("q\n".repeat(300)).gives(1, 1).gives(2, 1),
        Unusual::new("aB").refused(1, "expected"),
    ]
);
