//! Lists of reactions.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Each chemical is made from earlier ones, or from ore alone. Fuel takes whatever nothing else uses.
#[generator(14, seed = 1)]
fn reactions(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(60, scale, 2);
    let name = || {
        (0..rng.range(4..=5))
            .map(|_| char::from(*rng.pick(b"BCDFGHJKLMNPQRSTVWXZ")))
            .collect::<String>()
    };
    let names = std::iter::repeat_with(name).unique().take(count).collect_vec();
    let mut is_used = vec![false; count];
    let mut lines = Vec::new();
    for (made, name) in names.iter().enumerate() {
        let mut needs = Vec::new();
        if made <= count / 10 {
            needs.push(format!("{} ORE", rng.range(100..200)));
        } else {
            for ingredient in
                (0..rng.range(1..=3)).map(|_| rng.range(0..made)).unique().collect_vec()
            {
                is_used[ingredient] = true;
                needs.push(format!("{} {}", rng.range(1..=12), names[ingredient]));
            }
        }
        lines.push(format!("{} => {} {name}\n", needs.join(", "), rng.range(1..=9)));
    }
    let unused = (0..count).filter(|&chemical| !is_used[chemical]);
    let needs =
        unused.map(|chemical| format!("{} {}", rng.range(1..=20), names[chemical])).join(", ");
    lines.push(format!("{needs} => 1 FUEL\n"));
    rng.shuffle(&mut lines);
    lines.concat()
}

unusual_inputs!(
    14,
    [
        Unusual::new("1 ORE => 7 FUEL").gives(1, 1).gives(2, 7_000_000_000_000_u64),
        Unusual::new("1000000000001 ORE => 1 FUEL").gives(2, 0),
        Unusual::new("1 A => 1 FUEL\n1 FUEL, 1 ORE => 1 A").refused(1, "loop"),
        Unusual::new("3 ORE => 1 A").refused(1, "FUEL"),
    ]
);
