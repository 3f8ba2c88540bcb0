//! Camel Cards: turn each hand into one number to sort by, its type and then its cards. The sum of
//! the squares of its groups' sizes puts the types in order, and jokers join the largest group.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

const JACK: u8 = 11;
const JOKER: u8 = 1;

type Hand = [u8; 5];

#[input]
fn bids(text: &str) -> Result<Vec<(Hand, u32)>> {
    parse!(text, lines("{:card... as Hand} {}"), card = "{label:char}" => value(label)?)
}

fn value(label: char) -> Result<u8> {
    Ok(match label {
        '2'..='9' => label as u8 - b'0',
        'T' => 10,
        'J' => JACK,
        'Q' => 12,
        'K' => 13,
        'A' => 14,
        _ => bail!("expected a card"),
    })
}

#[day(7, part = 1, answer = 261069132)]
#[example(answer = 2456)]
fn with_jacks(bids: &[(Hand, u32)]) -> Result<u128> {
    winnings(bids, |card| card)
}

#[day(7, part = 2, answer = 260714235)]
#[example(answer = 2105)]
fn with_jokers(bids: &[(Hand, u32)]) -> Result<u128> {
    winnings(bids, |card| if card == JACK { JOKER } else { card })
}

fn winnings(bids: &[(Hand, u32)], read: impl Fn(u8) -> u8) -> Result<u128> {
    let mut bids = bids.iter().map(|&(hand, bid)| (strength(hand.map(&read)), bid)).collect_vec();
    bids.sort_unstable_by_key(|&(strength, _)| strength);
    let is_clear = bids.iter().tuple_windows().all(|(a, b)| a.0 != b.0 || a.1 == b.1);
    ensure!(is_clear, "two equal hands have different bids, and neither ranks higher");
    Ok(bids.iter().zip(1..).map(|(&(_, bid), rank)| rank * u128::from(bid)).sum())
}

fn strength(hand: Hand) -> u32 {
    let count = |card: u8| hand.iter().map(|&other| u32::from(other == card)).sum();
    // A group of n cards is counted n times, which squares it.
    let sizes = hand.map(|card| if card == JOKER { 0 } else { count(card) });
    let largest = sizes.into_iter().fold(0, u32::max);
    let kind = sizes.iter().sum::<u32>() - largest.pow(2) + (largest + count(JOKER)).pow(2);
    hand.iter().fold(kind, |strength, &card| strength << 4 | u32::from(card))
}
