//! Monkey Market: list each buyer's prices, and keep maps from changes to bananas.

use std::iter::successors;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

#[generator(22, seed = 1)]
fn buyers(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(1600, scale, 1)).map(|_| format!("{}\n", rng.range(100_000..1 << 24))).collect()
}

#[day(22, variant = "plain", input = super)]
fn secrets_and_bananas(buyers: &[u64]) -> Option<(u128, i64)> {
    let mix = |secret: u128, value: u128| (secret ^ value) % 16_777_216;
    let next = |&secret: &u128| {
        let secret = mix(secret, secret * 64);
        let secret = mix(secret, secret / 32);
        Some(mix(secret, secret * 2048))
    };
    let (mut sum, mut bananas) = (0, FxHashMap::default());
    for &first in buyers {
        let secrets = successors(Some(first.into()), next).take(2001).collect_vec();
        sum += secrets[2000];
        let mut seen = FxHashSet::default();
        for (a, b, c, d, e) in secrets.iter().map(|secret| (secret % 10) as i8).tuple_windows() {
            let changes = [b - a, c - b, d - c, e - d];
            if seen.insert(changes) {
                *bananas.entry(changes).or_insert(0) += i64::from(e);
            }
        }
    }
    Some((sum, bananas.into_values().max()?))
}

unusual_inputs!(
    22,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("5\n".repeat(20_000)).gives(2, 180_000).slow(),
    ]
);
