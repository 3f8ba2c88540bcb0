//! True rows with some springs hidden.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(12, seed = 1)]
fn records(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(20, scale.sqrt().sqrt(), 4).min(20);
    // A real total fits in 53 bits, and so in a float.
    let is_modest =
        |line: &String| super::records(line).is_ok_and(|it| super::unfolded(&it) < 1 << 44);
    std::iter::repeat_with(|| record(rng, longest))
        .filter(is_modest)
        .take(scaled(1000, scale, 1))
        .collect()
}

/// A real one has two to six groups. A shorter one may have just one.
fn record(rng: &mut Rng, longest: usize) -> String {
    let fewest_groups = if longest < 20 { 1 } else { 2 };
    loop {
        let length = rng.range(longest / 2..=longest);
        let damage = 0.35 + 0.4 * rng.fraction();
        let row: String = (0..length).map(|_| if rng.chance(damage) { '#' } else { '.' }).collect();
        let groups = row.split('.').map(str::len).filter(|&size| size > 0).collect_vec();
        let hidden = row.chars().map(|spring| if rng.chance(0.62) { '?' } else { spring }).join("");
        if (fewest_groups..=6).contains(&groups.len()) {
            return format!("{hidden} {}\n", groups.iter().join(","));
        }
    }
}

unusual_inputs!(
    12,
    [
        Unusual::new("## 2").gives(1, 1).gives(2, 1),
        Unusual::new("?? 3\n#.# 1").gives(1, 0).gives(2, 0),
        // 25 groups among 104 springs: 80 choose 25, which passes 64 bits.
        Unusual::new("?".repeat(20) + " 1,1,1,1,1")
            .gives(1, 4368)
            .gives(2, 363_413_731_121_503_794_368_u128),
        Unusual::new("?? 0").refused(1, "1 or more"),
        Unusual::new("?".repeat(1001) + " 1").refused(1, "limit"),
    ]
);
