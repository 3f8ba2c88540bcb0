//! Monkey in the Middle: monkeys take turns to inspect the items that they hold. An inspection
//! raises the item's worry level, and a test of divisibility decides who gets it next. The answer
//! is the product of the two highest counts of inspections. Part 1 plays 20 rounds, and divides a
//! level by 3 after each inspection. Part 2 plays 10,000 rounds without that relief.
//!
//! The second of these three facts solves part 2. The others make it fast.
//!
//! 1. Items never affect each other, so each can be followed by itself through all the rounds.
//! 2. Without relief the levels grow beyond any integer, but only their remainders matter. See
//!    [`remainders`]. Division would spoil the remainders, so part 1 keeps whole levels.
//! 3. An item's holder and remainders decide its whole future, and they can take only so many
//!    values. Call them its *state*. The item must come back to an earlier state, mostly within a
//!    few hundred rounds, and from there its rounds repeat:
//!
//! ```text
//! round     0 1 2 3 4 5 6 7 8 9
//! state     a b c d e c d e c d     Of ten rounds, only the first five need to be played.
//! weight    1 1 3 3 2               A round's inspections count as often as its state comes up.
//! ```
//!
//! A monkey may not throw to itself. Levels in part 1 must fit in 128 bits, and part 2 may take
//! at most 60 million steps of work.

mod inputs;
mod plain;
mod remainders;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use remainders::{Moduli, Remainders};
use rustc_hash::FxHashMap;

const RELIEF: u128 = 3;
const ROUNDS_WITH_RELIEF: usize = 20;
const ROUNDS: usize = 10_000;
/// Working out one remainder is one step.
const MOST_STEPS: usize = 60_000_000;
/// Looking a state up takes about as long as this many steps.
const STEPS_PER_LOOKUP: usize = 8;

struct Monkey {
    items: Vec<u64>,
    operation: Operation,
    divisor: u64,
    if_true: usize,
    if_false: usize,
}

#[derive(Clone, Copy)]
enum Operation {
    Add(u64),
    Multiply(u64),
    Square,
}

impl Operation {
    fn apply(self, old: u128) -> u128 {
        match self {
            Self::Add(term) => old + u128::from(term),
            Self::Multiply(factor) => old * u128::from(factor),
            Self::Square => old * old,
        }
    }
}

#[input]
fn monkeys(text: &str) -> Result<Vec<Monkey>> {
    let notes: Vec<(usize, Monkey)> = parse!(text,
        sections(" Monkey {number}:
              Starting items: {items, ...}
              Operation: new = old {operation:operation}
              Test: divisible by {divisor}
                If true: throw to monkey {if_true}
                If false: throw to monkey {if_false}"
            => (number, Monkey { items, operation, divisor, if_true, if_false })),
        operation = one_of(
            "+ {term}" => Operation::Add(term),
            "+ old" => Operation::Multiply(2),
            "* {factor}" => Operation::Multiply(factor),
            "* old" => Operation::Square))?;
    for (place, (number, monkey)) in notes.iter().enumerate() {
        ensure!(*number == place, "monkey {number} stands where monkey {place} should");
        ensure!(monkey.divisor > 0, "monkey {number} tests for division by zero");
        for target in [monkey.if_true, monkey.if_false] {
            ensure!(target != place, "monkey {number} throws to itself, so its turn may never end");
            ensure!(target < notes.len(), "monkey {number} throws to a missing monkey {target}");
        }
    }
    Ok(notes.into_iter().map(|(_, monkey)| monkey).collect())
}

#[day(11, part = 1, answer = 31304)]
#[example(answer = 12876)]
fn business_with_relief(monkeys: &[Monkey]) -> u128 {
    let mut counts = vec![0; monkeys.len()];
    for (mut holder, level) in starting_items(monkeys) {
        let mut level = u128::from(level);
        for _ in 0..ROUNDS_WITH_RELIEF {
            holder = play_round(monkeys, holder, |monkey| {
                counts[monkey] += 1;
                level = monkeys[monkey].operation.apply(level) / RELIEF;
                level.is_multiple_of(monkeys[monkey].divisor.into())
            });
        }
    }
    monkey_business(counts)
}

#[day(11, part = 2, answer = 7492979555)]
#[example(answer = 3399496685)]
fn business_without_relief(monkeys: &[Monkey]) -> Result<u128> {
    let moduli = Moduli::new(monkeys);
    let mut counts = vec![0; monkeys.len()];
    let mut work = 0;
    for (holder, level) in starting_items(monkeys) {
        let journey = follow(monkeys, &moduli, holder, level, &mut work)?;
        for inspection in &journey.inspections {
            counts[inspection.monkey] += journey.times_played(inspection.round);
        }
    }
    Ok(monkey_business(counts))
}

fn monkey_business(counts: Vec<usize>) -> u128 {
    counts.into_iter().k_largest(2).map(|count| count as u128).product()
}

/// Each item's first holder and worry level.
fn starting_items(monkeys: &[Monkey]) -> Vec<(usize, u64)> {
    let mut items = Vec::new();
    for (holder, monkey) in monkeys.iter().enumerate() {
        items.extend(monkey.items.iter().map(|&level| (holder, level)));
    }
    items
}

/// Plays one round for one item, and gives its next holder.
/// `inspect` has a monkey inspect the item, and tells whether it passes that monkey's test.
fn play_round(
    monkeys: &[Monkey],
    mut holder: usize,
    mut inspect: impl FnMut(usize) -> bool,
) -> usize {
    loop {
        let monkey = &monkeys[holder];
        let target = if inspect(holder) { monkey.if_true } else { monkey.if_false };
        // An earlier monkey has had its turn. A later one handles the item in this same round.
        if target < holder {
            return target;
        }
        holder = target;
    }
}

/// What happens to one item, until its rounds start to repeat.
struct Journey {
    inspections: Vec<Inspection>,
    /// `None` if the last round comes before any repeat.
    cycle: Option<Cycle>,
}

struct Inspection {
    round: usize,
    monkey: usize,
}

impl Journey {
    /// How many of all the rounds go just as this one does.
    fn times_played(&self, round: usize) -> usize {
        match self.cycle {
            // It comes up again every `cycle.length` rounds, until the rounds run out.
            Some(cycle) if round >= cycle.start => (ROUNDS - round).div_ceil(cycle.length),
            _ => 1,
        }
    }
}

/// Follows one item without relief, and adds to `work` the steps that this takes.
fn follow(
    monkeys: &[Monkey],
    moduli: &Moduli,
    mut holder: usize,
    level: u64,
    work: &mut usize,
) -> Result<Journey> {
    // From here on the level is known only by its remainders.
    let mut worry = moduli.remainders_of(level);
    let mut inspections = Vec::new();
    let mut round_of_state: FxHashMap<(usize, Remainders), usize> = FxHashMap::default();
    for round in 0..ROUNDS {
        let earlier_round = round_of_state.insert((holder, worry.clone()), round);
        if let Some(start) = earlier_round {
            let cycle = Cycle { start, length: round - start };
            return Ok(Journey { inspections, cycle: Some(cycle) });
        }
        holder = play_round(monkeys, holder, |monkey| {
            inspections.push(Inspection { round, monkey });
            *work += worry.len();
            moduli.apply(monkeys[monkey].operation, &mut worry);
            moduli.remainder_for(monkey, &worry).is_multiple_of(monkeys[monkey].divisor)
        });
        *work += STEPS_PER_LOOKUP;
        limit(*work, MOST_STEPS, "steps of work")?;
    }
    Ok(Journey { inspections, cycle: None })
}
