//! Scratchcards
//!
//! A card lists winning numbers and the numbers that you hold. In part 1 its first match is worth a
//! point, and each further one doubles that. In part 2 a card with `n` matches wins a copy of each
//! of the next `n` cards, copies win too, and the answer is how many cards there are in the end.
//!
//! A card only wins copies of later cards. So one pass from the top knows how many there are of
//! each by the time it gets there, and handles all those copies at once.
//!
//! The cards must be numbered from 1, in order. A match that is written twice on one side might
//! count once or twice, and is refused.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;

/// Each number that is held is compared with each that wins.
const MOST_NUMBERS: usize = 1000;

/// How many matches each card has.
#[input]
fn matches(text: &str) -> Result<Vec<usize>> {
    let cards = parse!(text, lines("Card {:word}: {:u32 ...+} | {:u32 ...+}"))?;
    let mut matches = Vec::new();
    for (id, winning, held) in cards {
        let expected = matches.len() + 1;
        if parse!(id, usize)? != expected {
            return Err(Error::at(id, format!("card {id} is where card {expected} belongs")));
        }
        matches.push(count_matches(id, &winning, &held)?);
    }
    Ok(matches)
}

fn count_matches(id: &str, winning: &[u32], held: &[u32]) -> Result<usize> {
    limit(winning.len() + held.len(), MOST_NUMBERS, "numbers on a card")?;
    let mut matches = 0;
    for number in held.iter().filter(|number| winning.contains(number)) {
        let times_in = |side: &[u32]| side.iter().filter(|&other| other == number).count();
        if times_in(winning) > 1 || times_in(held) > 1 {
            return Err(Error::at(id, format!("this card has the match {number} twice")));
        }
        matches += 1;
    }
    Ok(matches)
}

#[day(4, part = 1, answer = 16298)]
#[example(answer = 7)]
fn points(matches: &[usize]) -> u128 {
    let worth = |&count: &usize| if count == 0 { 0 } else { 2_u128.pow(count as u32 - 1) };
    matches.iter().map(worth).sum()
}

#[day(4, part = 2, answer = 10732851)]
#[example(answer = 18)]
fn total_cards(matches: &[usize]) -> Result<u128> {
    let mut copies = vec![1; matches.len()];
    for (card, &count) in matches.iter().enumerate() {
        let last_won = card + count;
        ensure!(last_won < copies.len(), "card {} wins cards past the end of the table", card + 1);
        for won in card + 1..=last_won {
            copies[won] += copies[card];
        }
    }
    Ok(copies.iter().sum())
}
