//! Camp Cleanup: count the sections that the two elves have in common.

use aoc_core::prelude::*;

#[day(4, part = 1, variant = "plain")]
fn containing(text: &str) -> Result<usize> {
    let is_nested = |pair: &&Counts| pair.shared == pair.first || pair.shared == pair.second;
    Ok(counts(text)?.iter().filter(is_nested).count())
}

#[day(4, part = 2, variant = "plain")]
fn overlapping(text: &str) -> Result<usize> {
    Ok(counts(text)?.iter().filter(|pair| pair.shared > 0).count())
}

/// How many sections each elf of a pair has, and how many both have.
struct Counts {
    first: usize,
    second: usize,
    shared: usize,
}

fn counts(text: &str) -> Result<Vec<Counts>> {
    let pairs: Vec<[u32; 4]> = parse!(text, lines("{a}-{b},{c}-{d}" => [a, b, c, d]))?;
    let count = |[a, b, c, d]: [u32; 4]| Counts {
        first: (a..=b).count(),
        second: (c..=d).count(),
        shared: (a.max(c)..=b.min(d)).count(),
    };
    Ok(pairs.into_iter().map(count).collect())
}
