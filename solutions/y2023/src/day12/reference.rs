//! True rows with some springs hidden, and a solver that decides one spring at a time.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Record;

#[generator(12, seed = 1)]
fn records(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(20, scale.sqrt().sqrt(), 4).min(20);
    let record = || {
        let (length, damage) = (rng.range(longest / 2..=longest), 0.35 + 0.4 * rng.fraction());
        let row: String = (0..length).map(|_| if rng.chance(damage) { '#' } else { '.' }).collect();
        let groups = row.split('.').map(str::len).filter(|&size| size > 0).collect_vec();
        let hidden = row.chars().map(|spring| if rng.chance(0.62) { '?' } else { spring }).join("");
        (1..=6).contains(&groups.len()).then(|| format!("{hidden} {}\n", groups.iter().join(",")))
    };
    std::iter::repeat_with(record).flatten().take(scaled(1000, scale, 1)).collect()
}

#[day(12, part = 1, variant = "plain", input = super)]
fn folded(records: &[Record]) -> u128 {
    records.iter().map(|record| arrangements(record.springs, &record.groups)).sum()
}

#[day(12, part = 2, variant = "plain", input = super)]
fn unfolded(records: &[Record]) -> u128 {
    let count = |row: &Record| arrangements(&[row.springs; 5].join(&b'?'), &row.groups.repeat(5));
    records.iter().map(count).sum()
}

fn arrangements(springs: &[u8], groups: &[usize]) -> u128 {
    // By the groups that are complete, and the damaged springs since.
    let mut ways = FxHashMap::from_iter([((0, 0), 1)]);
    for &spring in springs.iter().chain(b".") {
        for ((done, run), count) in std::mem::take(&mut ways) {
            let wanted = groups.get(done).copied().unwrap_or(0);
            if spring != b'.' && run < wanted {
                *ways.entry((done, run + 1)).or_default() += count;
            }
            if spring != b'#' && (run == 0 || run == wanted) {
                *ways.entry((done + usize::from(run > 0), 0)).or_default() += count;
            }
        }
    }
    ways.get(&(groups.len(), 0)).copied().unwrap_or(0)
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
    ]
);
