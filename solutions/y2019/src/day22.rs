//! Slam Shuffle: where a card ends up after a shuffle, and then which card ends up in a place when a huge deck is
//! shuffled a huge number of times.
//!
//! Each technique sends the card at place `p` to `a * p + b`, modulo the size of the deck. One such map after another
//! is again such a map. So a whole shuffle is two numbers, repeating it is a power found by squaring, and undoing it
//! is solving for `p`.

use aoc_core::prelude::*;
use num_modular::{ModularAbs, ModularCoreOps, ModularUnaryOps};

mod inputs;
mod plain;

const SMALL_DECK: u64 = 10_007;
const CARD: u64 = 2019;
const HUGE_DECK: u64 = 119_315_717_514_047;
const SHUFFLES: u64 = 101_741_582_076_661;
const PLACE: u64 = 2020;

#[derive(Clone, Copy)]
enum Technique {
    NewStack,
    Cut(i64),
    Increment(u64),
}

#[input]
fn techniques(text: &str) -> Result<Vec<Technique>> {
    parse!(text, lines(one_of(
        "deal into new stack" => Technique::NewStack,
        "cut {cards}" => Technique::Cut(cards),
        "deal with increment {step}" => Technique::Increment(step),
    )))
}

/// Sends place `p` to `factor * p + shift`.
#[derive(Clone, Copy)]
struct Shuffle {
    factor: u64,
    shift: u64,
    deck: u64,
}

impl Shuffle {
    fn none(deck: u64) -> Self {
        Self { factor: 1, shift: 0, deck }
    }

    fn of(techniques: &[Technique], deck: u64) -> Result<Self> {
        let mut shuffle = Self::none(deck);
        for &technique in techniques {
            shuffle = shuffle.then(match technique {
                Technique::NewStack => Self { factor: deck - 1, shift: deck - 1, deck },
                Technique::Cut(cards) => Self { factor: 1, shift: (-cards).absm(&deck), deck },
                Technique::Increment(step) => {
                    // Both decks have a prime size, so any other step comes to every place.
                    ensure!(
                        step % deck != 0,
                        "an increment of {step} deals all {deck} cards to one place"
                    );
                    Self { factor: step % deck, shift: 0, deck }
                }
            });
        }
        Ok(shuffle)
    }

    fn moves(self, place: u64) -> u64 {
        self.factor.mulm(place, &self.deck).addm(self.shift, &self.deck)
    }

    fn then(self, next: Self) -> Self {
        Self {
            factor: self.factor.mulm(next.factor, &self.deck),
            shift: next.moves(self.shift),
            ..self
        }
    }

    fn repeated(self, times: u64) -> Self {
        match times {
            0 => Self::none(self.deck),
            _ if times.is_multiple_of(2) => self.then(self).repeated(times / 2),
            _ => self.then(self.repeated(times - 1)),
        }
    }
}

#[day(22, part = 1, answer = 8828)]
#[example(answer = 6321)]
fn place_of_card(techniques: &[Technique]) -> Result<u64> {
    Ok(Shuffle::of(techniques, SMALL_DECK)?.moves(CARD))
}

#[day(22, part = 2, answer = 42429616562440)]
#[example(answer = 107514798983338)]
fn card_in_place(techniques: &[Technique]) -> Result<u64> {
    let Shuffle { factor, shift, deck } = Shuffle::of(techniques, HUGE_DECK)?.repeated(SHUFFLES);
    let inverse = factor.invm(&deck).ok_or("the shuffle cannot be undone")?;
    Ok(PLACE.subm(shift, &deck).mulm(inverse, &deck))
}
