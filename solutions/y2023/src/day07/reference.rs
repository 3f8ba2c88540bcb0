//! Different hands of every type, and a solver that tries each card in the jokers' place.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(7, seed = 1)]
fn bids(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 2).min(200_000);
    let mut labels = *b"23456789TJQKA";
    let bid = || {
        rng.shuffle(&mut labels);
        let few = &labels[..rng.range(2..=9)];
        ((0..5).map(|_| char::from(*rng.pick(few))).collect::<String>(), rng.range(1..=1000))
    };
    let bids = std::iter::repeat_with(bid).unique_by(|(hand, _)| hand.clone());
    bids.take(count).map(|(hand, bid)| format!("{hand} {bid}\n")).collect()
}

#[day(7, part = 1, variant = "plain")]
fn with_jacks(text: &str) -> Result<u128> {
    winnings(text, "23456789TJQKA", "J")
}

#[day(7, part = 2, variant = "plain")]
fn with_jokers(text: &str) -> Result<u128> {
    winnings(text, "J23456789TQKA", "23456789TQKA")
}

fn winnings(text: &str, order: &str, stand_ins: &str) -> Result<u128> {
    let mut bids: Vec<(&str, u128)> = parse!(text, lines("{} {}"))?;
    let groups = |hand: String| hand.chars().counts().into_values().sorted().rev().collect_vec();
    bids.sort_by_cached_key(|(hand, _)| {
        let best = stand_ins.chars().map(|card| groups(hand.replace('J', &card.to_string()))).max();
        (best, hand.chars().map(|card| order.find(card)).collect_vec())
    });
    Ok(bids.iter().zip(1..).map(|((_, bid), rank)| bid * rank).sum())
}

unusual_inputs!(
    7,
    [
        Unusual::new("JJJJJ 10\n22222 1").gives(1, 21).gives(2, 12),
        Unusual::new("2233J 10\nAAAKQ 1").gives(1, 12).gives(2, 21),
        Unusual::new("23456 4\n23456 4").gives(1, 12),
        Unusual::new("23456 4\n23456 5").refused(1, "equal hands"),
    ]
);
