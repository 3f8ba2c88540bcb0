//! Keeps every plot on which the elf can stand, step by step.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

use super::Garden;

const MOST_STEPS: u64 = 330;

#[day(21, part = 1, variant = "plain", input = super, with(steps = 64, is_endless = false))]
#[day(21, part = 2, variant = "plain", input = super, with(steps = 26501365, is_endless = true))]
pub(super) fn last_plots(
    Garden { is_plot, start }: &Garden,
    steps: u64,
    is_endless: bool,
) -> Result<usize> {
    limit(steps, MOST_STEPS, "steps")?;
    let is_open = |&at: &Point| {
        let is_in_garden = is_endless || is_plot.contains(at);
        is_in_garden && is_plot[at.wrap(is_plot.size())]
    };
    let mut places = FxHashSet::from_iter([*start]);
    for _ in 0..steps {
        places = places.into_iter().flat_map(Point::neighbours).filter(is_open).collect();
    }
    Ok(places.len())
}
