//! Try every range for each ID, and for each stretch between two ends of ranges.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(5, variant = "plain")]
fn fresh(text: &str) -> Result<(usize, i128)> {
    let (ranges, stock) = parse!(text, (lines("{:i128}-{:i128}"), lines(i128)))?;
    let is_fresh = |id: i128| ranges.iter().any(|&(first, last)| first <= id && id <= last);
    let in_stock = stock.into_iter().filter(|&id| is_fresh(id)).count();

    // Freshness changes only where a range starts, or just after one ends.
    let changes = ranges.iter().flat_map(|&(first, last)| [first, last + 1]).sorted();
    let mut in_all = 0;
    for (from, to) in changes.tuple_windows() {
        if is_fresh(from) {
            in_all += to - from;
        }
    }
    Ok((in_stock, in_all))
}
