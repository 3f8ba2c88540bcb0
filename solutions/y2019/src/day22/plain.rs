//! Shuffles a real deck.

use aoc_core::prelude::*;

use super::Technique;

const CARDS: usize = 10_007;

#[day(22, part = 1, variant = "plain", input = super)]
fn place_of_card(techniques: &[Technique]) -> Result<usize> {
    aoc_core::limit(techniques.len(), 10_000, "techniques")?;
    let mut deck: Vec<usize> = (0..CARDS).collect();
    for &technique in techniques {
        match technique {
            Technique::NewStack => deck.reverse(),
            Technique::Cut(cards) => deck.rotate_left(cards.rem_euclid(CARDS as i64) as usize),
            Technique::Increment(step) => {
                let step = (step % CARDS as u64) as usize;
                for (dealt, card) in deck.clone().into_iter().enumerate() {
                    deck[dealt * step % CARDS] = card;
                }
            }
        }
    }
    Ok(deck.iter().position(|&card| card == 2019).ok_or("the card is lost")?)
}
