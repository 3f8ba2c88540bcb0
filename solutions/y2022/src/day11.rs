//! Monkey in the Middle: items never affect each other, so follow one at a time.
//!
//! Without relief, only a worry level's remainders by the divisors matter. An item then has finitely
//! many states, and soon runs round a cycle, often one that another item has found. So each state's
//! round is played once, and counted as many times as items pass through it (see [`record`]).
//!
//! With relief, division spoils the remainders, so part 1 keeps whole levels, of up to 128 bits.

mod moduli;
mod record;
mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

/// One item can pass through all of them in every round, and steps are counted between items.
const MAX_MONKEYS: usize = 1000;
/// Worry levels or remainders worked out, and rounds counted, in one part.
const MAX_STEPS: usize = 50_000_000;

#[derive(Debug)]
struct Monkey {
    items: Vec<u64>,
    operation: Operation,
    divisor: u64,
    /// Who gets an item that fails the test, and who gets one that passes.
    targets: [usize; 2],
}

/// `None` stands for `old`.
#[derive(Clone, Copy, Debug)]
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
    #[inline]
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
            ensure!(target != place, "monkey {number} throws to itself, so its turn may never end");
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
    record::inspections(monkeys).map(business)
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
#[inline]
fn remainder(number: u128, divisor: u64) -> u64 {
    u64::try_from(number).map_or_else(|_| (number % u128::from(divisor)) as u64, |n| n % divisor)
}
