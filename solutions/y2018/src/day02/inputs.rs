//! IDs that are all a few letters away from one model, and one pair that differs in a single place.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn ids(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(250, scale, 3);
    let mut model = Vec::from_iter('a'..='z');
    rng.shuffle(&mut model);
    model.truncate(count.max(6));
    let differences = |a: &[char], b: &[char]| a.iter().zip(b).filter(|(a, b)| a != b).count();

    let mut ids: Vec<Vec<char>> = Vec::new();
    while ids.len() < count {
        let is_twin = ids.len() == 1;
        let mut id = if is_twin { ids[0].clone() } else { model.clone() };
        for _ in 0..if is_twin { 1 } else { 4 } {
            id[rng.range(0..model.len())] = *rng.pick(&model);
        }
        let least = if is_twin { 1 } else { 2 };
        if ids.iter().all(|other| differences(other, &id) >= least) {
            ids.push(id);
        }
    }
    rng.shuffle(&mut ids);
    ids.iter().map(|id| String::from_iter(id) + "\n").collect()
}

unusual_inputs!(
    2,
    [
        Unusual::new("zzzz\nzzyy\nyzzz").gives(1, 1).gives(2, "zzz"),
        Unusual::new("moon\nmoon").gives(1, 0).refused(2, "no two"),
        Unusual::new("cat\ncot\ndog\ndig").refused(2, "several"),
    ]
);
