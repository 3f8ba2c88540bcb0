use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// As in real inputs, the bots sort the chips by insertion, and so each pair meets at most once.
#[generator(10, seed = 1)]
fn instructions(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(21, scale.sqrt(), 3);
    let is_prime = |n: &u64| (2..*n).take_while(|d| d * d <= *n).all(|d| !n.is_multiple_of(d));
    let mut others =
        (2..).filter(is_prime).filter(|n| ![17, 61].contains(n)).take(count + 20).collect_vec();
    loop {
        rng.shuffle(&mut others);
        let mut chips = [&[17, 61], &others[..count - 2]].concat();
        rng.shuffle(&mut chips);
        let text = sorting_network(rng, &chips);
        if super::factory(&text).and_then(|it| super::comparing_bot(&it, 17, 61)).is_ok() {
            return text;
        }
    }
}

/// Each chip starts in a slot. A bot takes the chips of two neighbouring slots, and puts the lower
/// in the first and the higher in the second.
fn sorting_network(rng: &mut Rng, chips: &[u64]) -> String {
    let first_slots = (1..chips.len()).flat_map(|newest| (0..newest).rev()).collect_vec();
    let mut bots = (0..first_slots.len()).collect_vec();
    rng.shuffle(&mut bots);
    // Going backward, this is where each slot's chip goes next.
    let mut next = (0..chips.len()).map(|output| format!("output {output}")).collect_vec();
    rng.shuffle(&mut next);
    let mut lines = Vec::new();
    for (&slot, bot) in first_slots.iter().rev().zip(bots) {
        lines.push(format!(
            "bot {bot} gives low to {} and high to {}\n",
            next[slot],
            next[slot + 1]
        ));
        next[slot..=slot + 1].fill(format!("bot {bot}"));
    }
    lines.extend(chips.iter().zip(next).map(|(chip, to)| format!("value {chip} goes to {to}\n")));
    rng.shuffle(&mut lines);
    lines.concat()
}

const START: &str = "value 17 goes to bot 1\nvalue 61 goes to bot 1\n";

unusual_inputs!(
    10,
    [
        Unusual::new(format!("{START}bot 1 gives low to output 0 and high to bot 2"))
            .gives(1, 1)
            .refused(2, "output 1 gets 0"),
        Unusual::new(format!(
            "{START}bot 1 gives low to bot 2 and high to bot 2\n\
             bot 2 gives low to output 0 and high to output 1\nvalue 2 goes to output 2"
        ))
        .refused(1, "both compare")
        .gives(2, 2074),
        Unusual::new(format!("{START}bot 1 gives low to bot 1 and high to bot 1"))
            .refused(2, "limit")
            .slow(),
        Unusual::new(format!("{START}value 5 goes to bot 1")).refused(1, "third chip"),
        Unusual::new(START).refused(1, "no rule"),
    ]
);
