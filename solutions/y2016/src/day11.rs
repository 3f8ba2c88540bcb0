//! Radioisotope Thermoelectric Generators: bring pairs of generators and microchips to the fourth
//! floor, in an elevator that moves only with one or two of them. A chip is fried on a floor with a
//! generator, unless its own is there too. Find the fewest moves (part 1), and again with two more
//! pairs on the first floor (part 2).
//!
//! It is a breadth-first search, over few states once the elements lose their names. Exchanging
//! two elements changes nothing, so a state need only say how many pairs have their generator on
//! each floor and their chip on each floor. That turns the millions of states of seven pairs into
//! some thousands. No move is ruled out by a rule of thumb. The limit is 500,000 states.

mod inputs;
mod plain;

use std::collections::BTreeMap;

use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};

const FLOORS: usize = 4;
const ORDINALS: [&str; FLOORS] = ["first", "second", "third", "fourth"];
const MOST_PAIRS: usize = 200;
const MOST_STATES: usize = 500_000;

/// The floors of an element's two items, counted from 0.
#[derive(Clone, Copy)]
struct Pair {
    generator: usize,
    chip: usize,
}

#[input]
fn pairs(text: &str) -> Result<Vec<Pair>> {
    let floors: [(&str, Vec<(&str, &str)>); FLOORS] = parse!(
        text,
        lines("The {} floor contains {:items}.") as _,
        items = one_of("nothing relevant" => vec![], list1(item, one_of(", ", ", and ", " and "))),
        item = "a{'n'?} {:letters}{:' generator'|'-compatible microchip'}"
    )?;
    let mut generators = BTreeMap::new();
    let mut chips = BTreeMap::new();
    for (floor, (ordinal, items)) in floors.into_iter().enumerate() {
        if ordinal != ORDINALS[floor] {
            return Err(Error::at(ordinal, format!("expected the {} floor", ORDINALS[floor])));
        }
        for (element, kind) in items {
            let floor_of = if kind == " generator" { &mut generators } else { &mut chips };
            if floor_of.insert(element, floor).is_some() {
                return Err(Error::at(element, "this item is listed twice"));
            }
        }
    }
    let mut pairs = Vec::new();
    for (element, generator) in generators {
        let chip = chips.remove(element).ok_or_else(|| Error::at(element, "it has no chip"))?;
        pairs.push(Pair { generator, chip });
    }
    match chips.keys().next() {
        Some(element) => Err(Error::at(element, "it has no generator")),
        None => Ok(pairs),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    elevator: usize,
    /// How many pairs there are, by the floor of the generator and then that of the chip.
    pairs: [[u8; FLOORS]; FLOORS],
}

impl State {
    fn is_safe(&self) -> bool {
        for floor in 0..FLOORS {
            let has_generator = self.pairs[floor] != [0; FLOORS];
            let has_lone_chip_of = |other: usize| other != floor && self.pairs[other][floor] > 0;
            if has_generator && (0..FLOORS).any(has_lone_chip_of) {
                return false;
            }
        }
        true
    }

    /// Adds to `states` each way to take one item from the elevator's floor to the floor `to`.
    fn carry_one(&self, to: usize, states: &mut Vec<Self>) {
        let from = self.elevator;
        // The floor of the item's partner.
        for other in 0..FLOORS {
            if self.pairs[from][other] > 0 {
                let mut generator_moved = *self;
                generator_moved.pairs[from][other] -= 1;
                generator_moved.pairs[to][other] += 1;
                states.push(generator_moved);
            }
            if self.pairs[other][from] > 0 {
                let mut chip_moved = *self;
                chip_moved.pairs[other][from] -= 1;
                chip_moved.pairs[other][to] += 1;
                states.push(chip_moved);
            }
        }
    }

    fn moves(&self) -> Vec<Self> {
        let mut moves = Vec::with_capacity(32);
        for to in (0..FLOORS).filter(|to| to.abs_diff(self.elevator) == 1) {
            let first = moves.len();
            self.carry_one(to, &mut moves);
            for index in first..moves.len() {
                let one_carried = moves[index];
                one_carried.carry_one(to, &mut moves);
            }
            moves[first..].iter_mut().for_each(|state| state.elevator = to);
        }
        moves.retain(Self::is_safe);
        moves
    }
}

#[day(11, part = 1, answer = 43, with(extra_pairs = 0))]
#[example(answer = 11)]
#[day(11, part = 2, answer = 67, with(extra_pairs = 2))]
#[example(answer = 35)]
fn fewest_moves(pairs: &[Pair], extra_pairs: u8) -> Result<u64> {
    let count = pairs.len() + usize::from(extra_pairs);
    limit(count, MOST_PAIRS, "pairs")?;
    let mut start = State::default();
    start.pairs[0][0] = extra_pairs;
    for pair in pairs {
        start.pairs[pair.generator][pair.chip] += 1;
    }
    ensure!(start.is_safe(), "a chip is fried before the first move");
    for (searched, (state, moves)) in breadth_first([start], State::moves).enumerate() {
        if usize::from(state.pairs[FLOORS - 1][FLOORS - 1]) == count {
            return Ok(moves);
        }
        limit(searched, MOST_STATES, "states")?;
    }
    bail!("no safe moves bring everything to the fourth floor")
}
