//! Reactor Reboot: inclusion and exclusion. Keep cuboids with signed counts, which add up to 1 on a
//! cube that is on, and to 0 on any other.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::Step;

/// On each axis, the first place and the one after the last.
type Spans = [(i64, i64); 3];

#[day(22, variant = "plain", input = super)]
fn lit(steps: &[Step]) -> Result<(i128, i128)> {
    let mut counts = FxHashMap::<Spans, i128>::default();
    let mut comparisons = 0;
    for Step { is_on, cuboid } in steps {
        comparisons += counts.len();
        limit(comparisons, 200_000_000, "comparisons of cuboids")?;
        limit(counts.len(), 1_000_000, "overlaps")?;

        // Cancel all that has been counted within this cuboid, which turns it off.
        let spans = [0, 1, 2].map(|axis| (cuboid.low[axis], cuboid.high[axis]));
        let overlaps = counts.iter().map(|(&other, &count)| (common(spans, other), count));
        for (overlap, count) in Vec::from_iter(overlaps.filter(|&(it, _)| volume(it) > 0)) {
            *counts.entry(overlap).or_default() -= count;
        }
        if *is_on {
            *counts.entry(spans).or_default() += 1;
        }
        counts.retain(|_, count| *count != 0);
    }
    let lit_within =
        |region| counts.iter().map(|(&spans, count)| count * volume(common(spans, region))).sum();
    Ok((lit_within([(-50, 51); 3]), lit_within([(i64::MIN, i64::MAX); 3])))
}

fn common(a: Spans, b: Spans) -> Spans {
    std::array::from_fn(|axis| (a[axis].0.max(b[axis].0), a[axis].1.min(b[axis].1)))
}

fn volume(spans: Spans) -> i128 {
    spans.iter().map(|&(low, high)| (i128::from(high) - i128::from(low)).max(0)).product()
}
