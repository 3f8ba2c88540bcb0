//! Try every choice of entries.

use itertools::Itertools;

use super::*;

#[day(1, part = 1, variant = "plain")]
fn every_pair(entries: &[i64]) -> Result<i64> {
    limit(entries.len(), MOST_ENTRIES, "entries")?;
    let pairs = entries.iter().array_combinations().filter(|&[a, b]| a + b == YEAR);
    the_only(pairs.map(|[a, b]| a * b), "pair that adds up to 2020")
}

#[day(1, part = 2, variant = "plain")]
fn every_triple(entries: &[i64]) -> Result<i64> {
    limit(entries.len(), 500, "entries")?;
    let mut products = Vec::new();
    for (i, a) in entries.iter().enumerate() {
        for (j, b) in entries[..i].iter().enumerate() {
            for c in &entries[..j] {
                if a + b + c == YEAR {
                    products.push(a * b * c);
                }
            }
        }
    }
    the_only(products, "triple that adds up to 2020")
}
