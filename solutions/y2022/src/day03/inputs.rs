//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(3, seed = 1)]
fn rucksacks(rng: &mut Rng, scale: f64) -> String {
    let mut items = ('a'..='z').chain('A'..='Z').collect_vec();
    let shortest = scaled(8, scale, 2).min(8);
    let mut text = String::new();
    for _ in 0..scaled(100, scale, 1) {
        rng.shuffle(&mut items);
        let badge = items[0];
        // Each elf has 17 kinds of item to itself: one to misplace, and eight for each half.
        for own in items[1..].chunks(17) {
            let misplaced = if rng.chance(0.05) { badge } else { own[0] };
            let size = rng.range(shortest..=3 * shortest);
            let with_badge = rng.range(0..2);
            for (side, kinds) in own[1..].chunks(8).enumerate() {
                let mut half = (0..size).map(|_| *rng.pick(kinds)).collect_vec();
                half[0] = misplaced;
                if side == with_badge {
                    half[1] = badge;
                }
                rng.shuffle(&mut half);
                text.extend(half);
            }
            text.push('\n');
        }
    }
    text
}

unusual_inputs!(
    3,
    [
        Unusual::new("abcab").refused(1, "odd number of items"),
        Unusual::new("abcd").refused(1, "one shared item, found 0"),
        Unusual::new("abba").refused(1, "one shared item, found 2"),
        Unusual::new("a1ab").refused(1, ":1:2"),
        Unusual::new("a_ab").refused(1, ":1:2"),
        Unusual::new("aa\naa").refused(2, "fewer than three elves"),
        Unusual::new("abc\ncde\nfgc").gives(2, 3),
    ]
);
