//! Subterranean Sustainability. In an endless row of pots, a pot's next state follows from the five pots round it. The
//! answer is the sum of the numbers of the pots with plants: after 20 generations, and in part 2 after fifty billion.
//! A pattern that has no rule gives an empty pot.
//!
//! The rules are the same everywhere. So once the plants have a shape that they had before, wherever that was, they will
//! repeat the same generations for ever, and move by the same distance in each lap. Real inputs get there within a few
//! hundred generations. Plants that never do are refused by a limit on the pots that are looked at.

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashMap;

const MOST_POTS: usize = 50_000_000;
const PATTERNS: usize = 32;

/// For each pattern, read as a binary number, whether it gives a plant.
type Rules = [bool; PATTERNS];

/// The pots from the first plant to the last.
#[derive(Clone)]
struct Plants {
    first: i64,
    shape: Vec<bool>,
}

impl Plants {
    fn new(first: i64, mut pots: Vec<bool>) -> Self {
        let empty = pots.iter().take_while(|&&has_plant| !has_plant).count();
        pots.drain(..empty);
        while pots.last() == Some(&false) {
            pots.pop();
        }
        Self { first: first + empty as i64, shape: pots }
    }

    fn next(&self, rules: &Rules) -> Self {
        // Each pot in turn comes into the pattern from the right. The pot that it decides is two further left.
        let mut pattern = 0;
        let pots = self.shape.iter().chain(&[false; 4]).map(|&has_plant| {
            pattern = (2 * pattern + usize::from(has_plant)) % PATTERNS;
            rules[pattern]
        });
        Self::new(self.first - 2, pots.collect())
    }
}

struct Garden {
    plants: Plants,
    rules: Rules,
}

#[input]
fn garden(text: &str) -> Result<Garden> {
    let (pots, notes): (Vec<bool>, Vec<(&str, bool)>) = parse!(text,
        ("initial state: {:pot...+}", lines("{:[#.]+} => {:pot}")),
        pot = one_of("#" => true, "." => false))?;
    let mut rules = [None; PATTERNS];
    for (pots, gives_plant) in notes {
        if pots.len() != 5 {
            return Err(Error::at(pots, "a pattern has five pots"));
        }
        let pattern = pots.bytes().fold(0, |bits, pot| 2 * bits + usize::from(pot == b'#'));
        if rules[pattern].replace(gives_plant).is_some() {
            return Err(Error::at(pots, "this pattern has a rule already"));
        }
        if pattern == 0 && gives_plant {
            return Err(Error::at(pots, "this rule gives infinitely many plants"));
        }
    }
    Ok(Garden { plants: Plants::new(0, pots), rules: rules.map(|rule| rule == Some(true)) })
}

#[day(12, part = 1, answer = 721, with(generations = 20))]
#[example(answer = 99)]
#[day(12, part = 2, answer = 100000000047, with(generations = 50_000_000_000))]
#[example(answer = 200000000019)]
fn sum_of_pots(garden: &Garden, generations: i64) -> Result<i64> {
    let mut plants = garden.plants.clone();
    // For each shape, the generation that had it and where it began.
    let mut seen = FxHashMap::default();
    let mut pots_seen = 0;
    let mut generation = 0;
    while generation < generations {
        let earlier = seen.insert(plants.shape.clone(), (generation, plants.first));
        if let Some((earlier_generation, earlier_first)) = earlier {
            let lap = generation - earlier_generation;
            let laps = (generations - generation) / lap;
            generation += laps * lap;
            plants.first += laps * (plants.first - earlier_first);
            seen.clear();
        } else {
            pots_seen += plants.shape.len();
            limit(pots_seen, MOST_POTS, "pots before the plants repeat their shape")?;
            plants = plants.next(&garden.rules);
            generation += 1;
        }
    }
    let pots = (plants.first..).zip(plants.shape);
    Ok(pots.filter(|&(_, has_plant)| has_plant).map(|(number, _)| number).sum())
}
