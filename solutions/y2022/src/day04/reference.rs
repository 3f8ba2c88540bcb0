//! Camp Cleanup: count the sections that the two elves have in common.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(4, seed = 1)]
fn assignments(rng: &mut Rng, scale: f64) -> String {
    let last = scaled(99 * 99, scale, 4).isqrt();
    let mut range = || {
        let first = rng.range(1..=last);
        format!("{first}-{}", rng.range(first..=last))
    };
    (0..scaled(1000, scale, 1)).map(|_| format!("{},{}\n", range(), range())).collect()
}

#[day(4, part = 1, variant = "plain")]
fn containing(text: &str) -> Result<usize> {
    Ok(sections(text)?.iter().filter(|[one, other, both]| both == one || both == other).count())
}

#[day(4, part = 2, variant = "plain")]
fn overlapping(text: &str) -> Result<usize> {
    Ok(sections(text)?.iter().filter(|&&[_, _, both]| both > 0).count())
}

/// For each pair, how many sections the one has, the other, and both.
fn sections(text: &str) -> Result<Vec<[usize; 3]>> {
    let ends: Vec<u32> =
        text.trim().split(['-', ',', '\n']).map(|end| end.trim().parse()).try_collect()?;
    let sizes = |(a, b, c, d)| [a..=b, c..=d, u32::max(a, c)..=u32::min(b, d)].map(Iterator::count);
    Ok(ends.into_iter().tuples().map(sizes).collect())
}

unusual_inputs!(4, [Unusual::new("1-2,9-3").refused(1, "runs backwards"),]);
