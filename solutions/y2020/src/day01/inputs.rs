use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::YEAR;

/// Distinct entries, most of them over half the sum, with just one pair and one triple.
#[generator(1, seed = 1)]
fn report(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(200, scale, rng.range(5..=8));
    let highest = (YEAR - 10).max(count as i64 * 8);
    let mut entries = pair_and_triple(rng);
    let mut sorted = Vec::from_iter(entries.iter().copied().sorted());
    while entries.len() < count {
        let entry = if rng.chance(0.03) { rng.range(1..1000) } else { rng.range(1200..=highest) };
        let Err(place) = sorted.binary_search(&entry) else { continue };
        if !makes_a_sum(&sorted, entry) {
            entries.push(entry);
            sorted.insert(place, entry);
        }
    }
    rng.shuffle(&mut entries);
    entries.iter().map(|entry| format!("{entry}\n")).collect()
}

fn pair_and_triple(rng: &mut Rng) -> Vec<i64> {
    loop {
        let [a, b, c] = [(); 3].map(|()| rng.range(20..1000));
        let entries = vec![a, YEAR - a, b, c, YEAR - b - c];
        let choices = (2..=3).flat_map(|size| entries.iter().combinations_with_replacement(size));
        if choices.filter(|choice| choice.iter().copied().sum::<i64>() == YEAR).count() == 2 {
            return entries;
        }
    }
}

/// Whether a new entry would be in a pair or a triple, even for a program that uses one twice.
fn makes_a_sum(sorted: &[i64], entry: i64) -> bool {
    let rest = YEAR - entry;
    let has = |other: i64| other == entry || sorted.binary_search(&other).is_ok();
    has(rest) || sorted.iter().take_while(|&&other| other < rest).any(|other| has(rest - other))
}

unusual_inputs!(
    1,
    [
        Unusual::new("1010\n1010\n0").gives(1, 1_020_100).gives(2, 0),
        Unusual::new("1010\n5").refused(1, "no pair").refused(2, "no triple"),
        Unusual::new("-1\n2021\n-2\n2023").gives(1, -2021).gives(2, 4046),
        Unusual::new("1\n2019\n2\n2018").refused(1, "more than one pair"),
    ]
);
