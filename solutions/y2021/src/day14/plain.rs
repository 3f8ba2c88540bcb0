//! Extended Polymerization: what grows between two elements, by recursion.

use aoc_core::prelude::*;
use aoc_core::{Memo, limit};
use itertools::Itertools;

use super::{ELEMENTS, Element, Manual, Rule};

type Counts = [u64; ELEMENTS];

/// Two neighbours, and the steps that are still to come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gap {
    left: Element,
    right: Element,
    steps: usize,
}

#[day(14, part = 1, variant = "plain", input = super, with(steps = 10))]
#[day(14, part = 2, variant = "plain", input = super, with(steps = 40))]
fn spread(Manual { template, rules }: &Manual, steps: usize) -> Result<u64> {
    limit(steps, 100, "steps")?;
    let mut counts = [0; ELEMENTS];
    for &element in template {
        counts[element] += 1;
    }
    let mut memo = Memo::new();
    for (&left, &right) in template.iter().tuple_windows() {
        counts = add(counts, grown(Gap { left, right, steps }, rules, &mut memo));
    }
    let present = counts.into_iter().filter(|&count| count > 0).sorted().collect_vec();
    Ok(present[present.len() - 1] - present[0])
}

/// The elements that grow in a gap.
fn grown(gap: Gap, rules: &[Rule], memo: &mut Memo<Gap, Counts>) -> Counts {
    if gap.steps == 0 {
        return [0; ELEMENTS];
    }
    memo.get_or(gap, |memo| {
        let rule = rules.iter().find(|rule| rule.left == gap.left && rule.right == gap.right);
        let Some(&Rule { middle, .. }) = rule else { return [0; ELEMENTS] };
        let steps = gap.steps - 1;
        let before = grown(Gap { left: gap.left, right: middle, steps }, rules, memo);
        let after = grown(Gap { left: middle, right: gap.right, steps }, rules, memo);
        let mut counts = add(before, after);
        counts[middle] += 1;
        counts
    })
}

fn add(a: Counts, b: Counts) -> Counts {
    std::array::from_fn(|element| a[element] + b[element])
}
