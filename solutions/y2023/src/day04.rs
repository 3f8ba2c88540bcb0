//! Scratchcards: a card only wins copies of later cards, so one pass from the top knows how many
//! there are of each by the time it gets there.

mod reference;

use aoc_core::prelude::*;

/// Each card's number, and how many matches it has.
#[input]
fn cards(text: &str) -> Result<Vec<(usize, usize)>> {
    parse!(text, lines("Card {id}: {winning ...} | {held ...}" => (id, matches(&winning, &held)?)))
}

fn matches(winning: &[u32], held: &[u32]) -> Result<usize> {
    ensure!(!winning.is_empty() && !held.is_empty(), "a card needs numbers on both sides");
    // Most numbers are ruled out by one bit.
    let bit = |number: &u32| 1_u128 << (number % 128);
    let sieve = winning.iter().fold(0, |sieve, number| sieve | bit(number));
    let mut count = 0;
    for (place, number) in held.iter().enumerate() {
        if sieve & bit(number) != 0 && winning.contains(number) {
            let times =
                winning.iter().chain(&held[..place]).filter(|&other| other == number).count();
            ensure!(times == 1, "this card has the match {number} twice");
            count += 1;
        }
    }
    Ok(count)
}

#[day(4, part = 1, answer = 26827)]
#[example(answer = 7)]
fn points(cards: &[(usize, usize)]) -> u128 {
    cards.iter().map(|&(_, matches)| 2_u128.pow(matches as u32) / 2).sum()
}

#[day(4, part = 2, answer = 181101572)]
#[example(answer = 18)]
fn total_cards(cards: &[(usize, usize)]) -> Result<u128> {
    let mut copies = vec![1; cards.len()];
    for (place, &(id, matches)) in cards.iter().enumerate() {
        ensure!(id == place + 1, "card {id} is where card {} belongs", place + 1);
        ensure!(place + matches < cards.len(), "card {id} wins cards past the end of the table");
        for won in place + 1..=place + matches {
            copies[won] += copies[place];
        }
    }
    Ok(copies.iter().sum())
}
