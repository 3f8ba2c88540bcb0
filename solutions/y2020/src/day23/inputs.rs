use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

/// Always nine cups, as a label is one digit.
#[generator(23, seed = 1)]
fn labels(rng: &mut Rng, _scale: f64) -> String {
    let mut labels = Vec::from_iter('1'..='9');
    rng.shuffle(&mut labels);
    String::from_iter(labels) + "\n"
}

unusual_inputs!(
    23,
    [
        Unusual::new("12345").with("moves", 1).gives(1, 5234),
        Unusual::new("34512").with("moves", 0).gives(1, 2345),
        Unusual::new("1234").refused(1, "needs 5 cups"),
        Unusual::new("12344").refused(1, "once each"),
    ]
);
