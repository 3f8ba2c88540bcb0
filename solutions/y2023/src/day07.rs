//! Camel Cards
//!
//! Hands of five cards rank by their type, such as a full house, and then card by card as they were
//! dealt. The answer is the sum of each hand's bid times its rank. In part 2 a `J` is a joker: it
//! stands in for whatever makes the best type, but is the weakest card in a tie.
//!
//! A type is told by the sizes of the two largest groups of equal cards. Compared as pairs, those
//! are in just the right order:
//!
//! ```text
//! high card   pair     two pair   three    full house   four     five
//! (1, 1)      (2, 1)   (2, 2)     (3, 1)   (3, 2)       (4, 1)   (5, 0)
//! ```
//!
//! The first size weighs most, so jokers always join the largest group. A hand that is listed twice
//! has no clear rank, and is refused.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

const JOKER: u8 = 1;
const JACK: u8 = 11;
const ACE: u8 = 14;

/// The values of the cards.
type Hand = [u8; 5];

#[input]
fn bids(text: &str) -> Result<Vec<(Hand, u32)>> {
    let lines = parse!(text, lines("{:cards} {:u32}"), cards = word_of("2-9TJQKA"))?;
    let mut bids = Vec::new();
    let mut hands = FxHashSet::default();
    for (cards, bid) in lines {
        let Ok(labels) = Hand::try_from(cards.as_bytes()) else {
            return Err(Error::at(cards, "expected five cards"));
        };
        if !hands.insert(labels) {
            return Err(Error::at(cards, "this hand is listed twice, and neither ranks higher"));
        }
        bids.push((labels.map(value), bid));
    }
    Ok(bids)
}

fn value(label: u8) -> u8 {
    match label {
        b'T' => 10,
        b'J' => JACK,
        b'Q' => 12,
        b'K' => 13,
        b'A' => ACE,
        digit => digit - b'0',
    }
}

#[day(7, part = 1, answer = 261069132, with(jack_value = JACK))]
#[example(answer = 2456)]
#[day(7, part = 2, answer = 260714235, with(jack_value = JOKER))]
#[example(answer = 2105)]
fn winnings(bids: &[(Hand, u32)], jack_value: u8) -> u128 {
    let mut ranking = Vec::new();
    for &(hand, bid) in bids {
        let hand = hand.map(|card| if card == JACK { jack_value } else { card });
        ranking.push((strength(hand), bid));
    }
    ranking.sort_unstable_by_key(|&(strength, _)| strength);
    ranking.iter().zip(1..).map(|(&(_, bid), rank)| rank * u128::from(bid)).sum()
}

/// A number to sort by. Its bytes are the type and then the cards, the weightiest first.
fn strength(hand: Hand) -> u64 {
    let (largest, second) = largest_groups(hand);
    let [a, b, c, d, e] = hand;
    u64::from_be_bytes([0, largest, second, a, b, c, d, e])
}

fn largest_groups(hand: Hand) -> (u8, u8) {
    let mut sizes = [0; ACE as usize + 1];
    for card in hand {
        sizes[usize::from(card)] += 1;
    }
    let jokers = std::mem::take(&mut sizes[usize::from(JOKER)]);
    let mut largest = 0;
    let mut second = 0;
    for size in sizes {
        second = second.max(size.min(largest));
        largest = largest.max(size);
    }
    (largest + jokers, second)
}
