use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{best_first_group, entanglement};

/// As in real inputs, the weights differ, and the best first group leaves a rest that can be shared.
#[generator(24, seed = 1)]
fn packages(rng: &mut Rng, scale: f64) -> String {
    // With many more, the product would pass 64 bits.
    let count = scaled(28, scale, rng.range(8..=12)).min(36);
    let mut pool = Vec::from_iter(1..=(count + count * count / 9) as u64);
    loop {
        rng.shuffle(&mut pool);
        let mut weights = pool[..count].to_vec();
        weights.sort_unstable_by(|a, b| b.cmp(a));
        let total: u64 = weights.iter().sum();
        let is_regular = |groups: u64| {
            let unchecked = || best_first_group(&weights, total / groups, 1).ok();
            entanglement(&weights, groups).is_ok_and(|product| unchecked() == Some(product))
        };
        if total.is_multiple_of(12) && is_regular(4) && is_regular(3) {
            return weights.iter().rev().map(|weight| format!("{weight}\n")).collect();
        }
    }
}

unusual_inputs!(
    24,
    [
        Unusual::new("5\n".repeat(12)).gives(1, 625).gives(2, 125),
        Unusual::new("7\n7\n7").gives(1, 7).refused(2, "cannot be shared"),
        Unusual::new("6\n4\n4\n4").refused(1, "cannot be shared"),
        // The best first group of part 2 leaves a rest that cannot be shared.
        Unusual::new("37 4 49 39 30 16 42 12 31 41 15 11 9".replace(' ', "\n"))
            .gives(1, 50778)
            .gives(2, 6396),
    ]
);
