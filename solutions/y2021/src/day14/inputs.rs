//! Extended Polymerization: manuals with a rule for every pair.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::iproduct;

#[generator(14, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    // Real manuals all have the first ten of these.
    let mut letters = Vec::from_iter("BCFHKNOPSVADEGIJLMQRTUWXYZ".chars());
    rng.shuffle(&mut letters[..10]);
    letters.truncate(scaled(10, scale.sqrt(), 2));
    let template = String::from_iter((0..scaled(20, scale, 3)).map(|_| rng.pick(&letters)));
    let mut rules = Vec::new();
    for (left, right) in iproduct!(&letters, &letters) {
        rules.push(format!("{left}{right} -> {}\n", rng.pick(&letters)));
    }
    rng.shuffle(&mut rules);
    format!("{template}\n\n{}", rules.concat())
}

unusual_inputs!(
    14,
    [
        Unusual::new("A\n\nAA -> B").gives(1, 0).gives(2, 0),
        Unusual::new("AB\n\nAB -> A").gives(1, 10).gives(2, 40),
        Unusual::new("AB\n\nAB -> A\nAB -> B").refused(1, "two rules"),
    ]
);
