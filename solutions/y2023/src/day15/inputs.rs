//! Steps on a stock of labels.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::hash;

#[generator(15, seed = 1)]
fn sequence(rng: &mut Rng, scale: f64) -> String {
    let mut labels: Vec<String> = Vec::new();
    while labels.len() < scaled(500, scale, 3) {
        // Even a few labels are to share boxes.
        let wanted_box =
            labels.last().filter(|_| scale < 1.0 && rng.chance(0.3)).map(|label| hash(label));
        labels.push(label(rng, wanted_box));
    }
    let step = |_| match (rng.pick(&labels), rng.range(1..=15)) {
        (label, focal_length @ ..=9) => format!("{label}={focal_length}"),
        (label, _) => format!("{label}-"),
    };
    (0..scaled(4000, scale, 1)).map(step).join(",") + "\n"
}

fn label(rng: &mut Rng, wanted_box: Option<usize>) -> String {
    loop {
        let length = rng.range(2..=6);
        let label: String = (0..length).map(|_| char::from(rng.range(b'a'..=b'z'))).collect();
        if wanted_box.is_none_or(|number| hash(&label) == number) {
            return label;
        }
    }
}

unusual_inputs!(
    15,
    [
        Unusual::new("a-").gives(1, 126).gives(2, 0),
        Unusual::new("a=\n2,a=3").gives(2, 342),
        Unusual::new("a=0").refused(2, "expected"),
    ]
);
