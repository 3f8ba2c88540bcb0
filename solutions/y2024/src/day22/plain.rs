//! List each buyer's prices, and keep a map from changes to bananas.

use aoc_core::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

#[day(22, variant = "plain", input = super)]
fn secrets_and_bananas(first_secrets: &[u64]) -> Option<(u128, i64)> {
    let mut sum_of_last_secrets = 0;
    let mut bananas = FxHashMap::default();
    for &first in first_secrets {
        let mut secret = u128::from(first);
        let mut prices = vec![price(secret)];
        for _ in 0..2000 {
            secret = next_secret(secret);
            prices.push(price(secret));
        }
        sum_of_last_secrets += secret;

        let mut seen = FxHashSet::default();
        for &[a, b, c, d, e] in prices.array_windows() {
            let changes = [b - a, c - b, d - c, e - d];
            if seen.insert(changes) {
                *bananas.entry(changes).or_insert(0) += i64::from(e);
            }
        }
    }
    Some((sum_of_last_secrets, bananas.into_values().max()?))
}

fn price(secret: u128) -> i8 {
    (secret % 10) as i8
}

fn next_secret(secret: u128) -> u128 {
    let secret = mix_and_prune(secret, secret * 64);
    let secret = mix_and_prune(secret, secret / 32);
    mix_and_prune(secret, secret * 2048)
}

fn mix_and_prune(secret: u128, value: u128) -> u128 {
    (secret ^ value) % 16_777_216
}
