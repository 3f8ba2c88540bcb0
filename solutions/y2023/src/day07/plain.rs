//! Tries each card in the jokers' place.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(7, part = 1, variant = "plain")]
fn with_jacks(text: &str) -> Result<u128> {
    winnings(text, "23456789TJQKA", "J")
}

#[day(7, part = 2, variant = "plain")]
fn with_jokers(text: &str) -> Result<u128> {
    winnings(text, "J23456789TQKA", "23456789TQKA")
}

/// `order` has the cards from the weakest up, and `stand_ins` what a `J` may count as.
fn winnings(text: &str, order: &str, stand_ins: &str) -> Result<u128> {
    let mut bids: Vec<(&str, u128)> = parse!(text, lines("{} {}"))?;
    bids.sort_by_cached_key(|(hand, _)| {
        let readings = stand_ins.chars().map(|card| hand.replace('J', &card.to_string()));
        let best_type = readings.map(|reading| group_sizes(&reading)).max();
        let cards = hand.chars().map(|card| order.find(card)).collect_vec();
        (best_type, cards)
    });
    Ok(bids.iter().zip(1..).map(|((_, bid), rank)| bid * rank).sum())
}

/// The largest first.
fn group_sizes(hand: &str) -> Vec<usize> {
    hand.chars().counts().into_values().sorted().rev().collect()
}
