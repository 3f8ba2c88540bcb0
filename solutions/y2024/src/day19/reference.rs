//! Linen Layout: try every towel at every place.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::Onsen;

/// One colour has no towel of its own and ends none, so a design that ends in it is impossible.
#[generator(19, seed = 1)]
fn onsen(rng: &mut Rng, scale: f64) -> String {
    let colours = ['w', 'u', 'b', 'r', 'g'];
    let (rare, longest) = (*rng.pick(&colours), scaled(8, scale.sqrt().sqrt(), 3));
    let towel = |_| {
        let length = rng.range(1..=longest).min(rng.range(2..=longest + 2));
        (0..length).map(|_| *rng.pick(&colours)).collect::<String>()
    };
    let towels = (0..scaled(900, scale, 5)).map(towel).filter(|towel| !towel.ends_with(rare));
    let sure = String::from(if rare == 'w' { 'u' } else { 'w' });
    let towels = towels.chain([sure]).unique().collect_vec();
    let design = |_| {
        let (mut design, length) = (String::new(), rng.range(4 * longest..7 * longest));
        while design.len() < length {
            design += rng.pick(&towels).as_str();
        }
        design.extend(rng.chance(0.5).then(|| rng.pick(&colours)));
        design + "\n"
    };
    format!("{}\n\n{}", towels.join(", "), (0..scaled(400, scale, 1)).map(design).join(""))
}

#[day(19, variant = "plain", input = super)]
fn designs_and_ways((towels, designs): &Onsen) -> (usize, u128) {
    let towels = towels.iter().unique().collect_vec();
    let arrangements = |design: &&str| {
        let mut ways = vec![1];
        for end in 1..=design.len() {
            let last_towels = towels.iter().filter(|towel| design[..end].ends_with(**towel));
            ways.push(last_towels.map(|towel| ways[end - towel.len()]).sum::<u128>());
        }
        ways[design.len()]
    };
    let ways = designs.iter().map(arrangements).filter(|&ways| ways > 0).collect_vec();
    (ways.len(), ways.iter().sum())
}

unusual_inputs!(
    19,
    [
        Unusual::new("w, w, ww\n\nwww\nu").gives(1, 1).gives(2, 3),
        Unusual::new(format!("g, gg\n\n{}", "g".repeat(99)))
            .gives(2, 354_224_848_179_261_915_075_u128),
        Unusual::new(format!("g, gg\n\n{}", "g".repeat(200))).gives(1, 1).refused(2, "128 bits"),
        Unusual::new("w, x\n\nww").refused(1, "expected"),
    ]
);
