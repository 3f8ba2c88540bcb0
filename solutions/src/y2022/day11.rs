//! Monkey in the Middle: items never affect each other, so follow one at a time.
//!
//! Without relief, only a worry level's remainders by the divisors matter. An item then has finitely
//! many states, and soon runs round a cycle, often one that another item has found. So each state's
//! round is played once, and counted as many times as items pass through it.
//!
//! With relief, division spoils the remainders, so part 1 keeps whole levels, of up to 128 bits.

use std::ops::Range;

use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::Integer;
use rustc_hash::FxHashMap;

/// The 64-bit words that the divisors' least common multiple may be spread over.
const MAX_MODULI: usize = 16;
/// One item can pass through all of them in every round, and steps are counted between items.
const MAX_MONKEYS: usize = 1000;
/// Worry levels or remainders worked out, and rounds counted, in one part.
const MAX_STEPS: usize = 50_000_000;
/// Items that share one record of states, which bounds its memory.
const BATCH: usize = 64;

struct Monkey {
    items: Vec<u64>,
    operation: Operation,
    divisor: u64,
    /// Who gets an item that fails the test, and who gets one that passes.
    targets: [usize; 2],
}

/// `None` stands for `old`.
#[derive(Clone, Copy)]
enum Operation {
    Add(Option<u64>),
    Multiply(Option<u64>),
}

impl Operation {
    fn apply(self, old: u128) -> Option<u128> {
        match self {
            Self::Add(term) => old.checked_add(term.map_or(old, u128::from)),
            Self::Multiply(factor) => old.checked_mul(factor.map_or(old, u128::from)),
        }
    }

    /// On a remainder, where the result always fits.
    fn widening(self, old: u64) -> u128 {
        let (factor, term) = match self {
            Self::Add(term) => (1, term.unwrap_or(old)),
            Self::Multiply(factor) => (factor.unwrap_or(old), 0),
        };
        u128::from(old) * u128::from(factor) + u128::from(term)
    }
}

#[input]
fn monkeys(text: &str) -> Result<Vec<Monkey>> {
    let notes: Vec<(usize, Monkey)> = parse!(
        text,
        sections(" Monkey {number}:
              Starting items: {items, ...}
              Operation: new = old {operation:operation}
              Test: divisible by {divisor}
                If true: throw to monkey {yes}
                If false: throw to monkey {no}"
            => (number, Monkey { items, operation, divisor, targets: [no, yes] })),
        operation = one_of(
            "+ {term:operand}" => Operation::Add(term),
            "* {factor:operand}" => Operation::Multiply(factor)
        ),
        operand = one_of("old" => None, "{number:u64}" => Some(number))
    )?;
    ensure!(notes.len() <= MAX_MONKEYS, "the limit is {MAX_MONKEYS} monkeys");
    for (place, (number, monkey)) in notes.iter().enumerate() {
        ensure!(*number == place, "monkey {number} stands where monkey {place} should");
        ensure!(monkey.divisor > 0, "monkey {number} tests for division by zero");
        for target in monkey.targets {
            ensure!(target != place, "monkey {number} throws to itself, so its turn never ends");
            ensure!(target < notes.len(), "monkey {number} throws to a missing monkey {target}");
        }
    }
    Ok(notes.into_iter().map(|(_, monkey)| monkey).collect())
}

#[day(11, part = 1, answer = 47306)]
#[example(answer = 12876)]
fn business_with_relief(monkeys: &[Monkey]) -> Result<u128> {
    let mut inspections = vec![0; monkeys.len()];
    let mut steps = 0;
    for (mut holder, worry) in items(monkeys) {
        let (mut worry, mut rounds) = (u128::from(worry), 0);
        while rounds < 20 {
            let monkey = &monkeys[holder];
            let raised = monkey.operation.apply(worry);
            worry = raised.ok_or("a worry level passes the limit of 128 bits")? / 3;
            let target = monkey.targets[usize::from(remainder(worry, monkey.divisor) == 0)];
            inspections[holder] += 1;
            // A monkey further on has its turn in the same round.
            rounds += u32::from(target < holder);
            holder = target;
            spend(&mut steps, 1)?;
        }
    }
    Ok(business(inspections))
}

#[day(11, part = 2, answer = 11639173200)]
#[example(answer = 3399496685)]
fn business_without_relief(monkeys: &[Monkey]) -> Result<u128> {
    let moduli = Moduli::new(monkeys)?;
    let follow = match moduli.values.len() {
        1 => follow_items::<1>,
        2..=4 => follow_items::<4>,
        _ => follow_items::<MAX_MODULI>,
    };
    let mut inspections = vec![0; monkeys.len()];
    let mut steps = 0;
    for batch in items(monkeys).collect_vec().chunks(BATCH) {
        follow(monkeys, &moduli, batch, &mut inspections, &mut steps)?;
    }
    Ok(business(inspections))
}

/// Each item's first holder and worry level.
fn items(monkeys: &[Monkey]) -> impl Iterator<Item = (usize, u64)> {
    let held = monkeys.iter().enumerate();
    held.flat_map(|(holder, monkey)| monkey.items.iter().map(move |&worry| (holder, worry)))
}

fn business(inspections: Vec<u64>) -> u128 {
    inspections.into_iter().k_largest(2).map(u128::from).product()
}

fn spend(steps: &mut usize, more: usize) -> Result<()> {
    *steps += more;
    ensure!(*steps <= MAX_STEPS, "following the items passes the limit of {MAX_STEPS} steps");
    Ok(())
}

/// Dividing 64 bits is several times faster than dividing 128.
fn remainder(number: u128, divisor: u64) -> u64 {
    u64::try_from(number).map_or_else(|_| (number % u128::from(divisor)) as u64, |n| n % divisor)
}

/// Common multiples of the divisors: one, unless that would not fit in a word.
struct Moduli {
    values: Vec<u64>,
    /// For each monkey, the place of a value that its divisor divides.
    places: Vec<usize>,
}

impl Moduli {
    fn new(monkeys: &[Monkey]) -> Result<Self> {
        let (mut values, mut places) = (Vec::<u64>::new(), Vec::new());
        for &Monkey { divisor, .. } in monkeys {
            let widened = values.iter().enumerate().filter_map(|(place, value)| {
                let factor = divisor / divisor.gcd(value);
                Some((factor, place, value.checked_mul(factor)?))
            });
            let (_, place, value) = widened.min().unwrap_or((divisor, values.len(), divisor));
            ensure!(place < MAX_MODULI, "the divisors pass the limit of {MAX_MODULI} 64-bit words");
            values.resize(values.len().max(place + 1), 1);
            values[place] = value;
            places.push(place);
        }
        Ok(Self { values, places })
    }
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
    const ROUNDS: usize = 10_000;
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
