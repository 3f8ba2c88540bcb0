//! The 10,000 rounds without relief. The round from each state is played once, and remembered.

use std::ops::Range;

use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::moduli::{MAX_MODULI, Moduli};
use super::{Monkey, items, remainder, spend};

const ROUNDS: usize = 10_000;
/// Items that share one record of states, which bounds its memory.
const BATCH: usize = 64;

/// How many items each monkey inspects.
pub(super) fn inspections(monkeys: &[Monkey]) -> Result<Vec<u64>> {
    let moduli = Moduli::new(monkeys)?;
    let follow = match moduli.values.len() {
        1 => follow_items::<1>,
        2..=4 => follow_items::<4>,
        _ => follow_items::<MAX_MODULI>,
    };
    let mut inspections = vec![0; monkeys.len()];
    let mut steps = 0;
    for batch in &items(monkeys).chunks(BATCH) {
        follow(monkeys, &moduli, &batch.collect_vec(), &mut inspections, &mut steps)?;
    }
    Ok(inspections)
}

/// An item between two rounds: its holder, and its worry level's remainder by each modulus.
type State<const N: usize> = (usize, [u64; N]);

/// One round from one state.
struct Round<const N: usize> {
    /// Where its inspectors are in the record's list.
    inspectors: Range<u32>,
    outcome: State<N>,
    /// The round from `outcome`, once it is needed.
    next: Option<u32>,
    /// The latest item to come this way. If it comes again, it is in a cycle.
    last_item: Option<u32>,
    /// How often any item plays this round.
    passes: u32,
}

/// The rounds that have been played, each once.
struct Record<'a, const N: usize> {
    monkeys: &'a [Monkey],
    moduli: &'a Moduli,
    known: FxHashMap<State<N>, u32>,
    rounds: Vec<Round<N>>,
    inspectors: Vec<u32>,
}

impl<const N: usize> Record<'_, N> {
    /// The number of the round from `state`, which is played if it is new.
    fn round_from(&mut self, state: State<N>) -> u32 {
        *self.known.entry(state).or_insert_with(|| {
            let (mut holder, mut worry) = state;
            let first = self.inspectors.len() as u32;
            loop {
                self.inspectors.push(holder as u32);
                let monkey = &self.monkeys[holder];
                for (level, &modulus) in worry.iter_mut().zip(&self.moduli.values) {
                    *level = remainder(monkey.operation.widening(*level), modulus);
                }
                let divides = worry[self.moduli.places[holder]].is_multiple_of(monkey.divisor);
                let thrower = std::mem::replace(&mut holder, monkey.targets[usize::from(divides)]);
                if holder < thrower {
                    break;
                }
            }
            let (inspectors, outcome) = (first..self.inspectors.len() as u32, (holder, worry));
            self.rounds.push(Round { inspectors, outcome, next: None, last_item: None, passes: 0 });
            self.rounds.len() as u32 - 1
        })
    }
}

/// Adds all the rounds of `items` to `inspections`.
fn follow_items<const N: usize>(
    monkeys: &[Monkey],
    moduli: &Moduli,
    items: &[(usize, u64)],
    inspections: &mut [u64],
    steps: &mut usize,
) -> Result<()> {
    // Real items add fewer new states than this each, so the record seldom has to grow.
    let room = 96 * items.len();
    let known = FxHashMap::with_capacity_and_hasher(room, <_>::default());
    let (rounds, inspectors) = (Vec::with_capacity(room), Vec::with_capacity(2 * room));
    let mut record = Record::<N> { monkeys, moduli, known, rounds, inspectors };
    let mut path = Vec::new();
    for (item, &(holder, worry)) in (0..).zip(items) {
        let played = record.inspectors.len();
        let mut now = record.round_from((holder, [worry; N]));
        path.clear();
        while let round = &mut record.rounds[now as usize]
            && round.last_item.replace(item) != Some(item)
            && path.len() < ROUNDS
        {
            path.push(now);
            round.passes += 1;
            let (next, outcome) = (round.next, round.outcome);
            let next = next.unwrap_or_else(|| record.round_from(outcome));
            record.rounds[now as usize].next = Some(next);
            now = next;
        }
        // The remaining rounds go round the end of the path.
        let left = ROUNDS - path.len();
        let lap = &path[path.iter().position(|&round| round == now).unwrap_or(0)..];
        let (laps, rest) = left.div_rem(&lap.len());
        for (place, &round) in lap.iter().enumerate() {
            record.rounds[round as usize].passes += laps as u32 + u32::from(place < rest);
        }
        spend(steps, path.len() + (record.inspectors.len() - played) * moduli.values.len())?;
    }
    for Round { inspectors: Range { start, end }, passes, .. } in record.rounds {
        for &monkey in &record.inspectors[start as usize..end as usize] {
            inspections[monkey as usize] += u64::from(passes);
        }
    }
    Ok(())
}
