//! Monkey in the Middle, with every throw of every round.

use aoc_core::prelude::*;
use itertools::Itertools;

struct Monkey {
    items: Vec<u128>,
    /// The sign, and the number unless it is `old`.
    operation: (char, Option<u128>),
    divisor: u128,
    if_true: usize,
    if_false: usize,
}

impl Monkey {
    fn raise(&self, old: u128) -> Result<u128> {
        let (sign, operand) = self.operation;
        let operand = operand.unwrap_or(old);
        let new = if sign == '+' { old.checked_add(operand) } else { old.checked_mul(operand) };
        new.ok_or_else(|| Error::over_limit("a worry level passes the limit of 128 bits"))
    }
}

fn read(text: &str) -> Result<Vec<Monkey>> {
    parse!(
        text,
        sections(" Monkey {_:u32}:\n Starting items: {items, ...}\n Operation: new = old {sign} {operand:word}
            Test: divisible by {divisor}\n If true: {_} {if_true}\n If false: {_} {if_false}"
            => {
                let operand = if operand == "old" { None } else { Some(operand.parse::<u128>()?) };
                Monkey { items, operation: (sign, operand), divisor, if_true, if_false }
            })
    )
}

/// Plays the rounds. `inspect` changes an item, and says whether it passes that monkey's test.
fn business<Item>(
    monkeys: &[Monkey],
    rounds: usize,
    new_item: impl Fn(u128) -> Item,
    inspect: impl Fn(usize, &mut Item) -> Result<bool>,
) -> Result<u128> {
    let hand = |monkey: &Monkey| monkey.items.iter().map(|&worry| new_item(worry)).collect_vec();
    let mut hands = monkeys.iter().map(hand).collect_vec();
    let mut counts = vec![0; monkeys.len()];
    for _ in 0..rounds {
        for (turn, monkey) in monkeys.iter().enumerate() {
            for mut item in std::mem::take(&mut hands[turn]) {
                counts[turn] += 1;
                let target =
                    if inspect(turn, &mut item)? { monkey.if_true } else { monkey.if_false };
                hands.get_mut(target).ok_or("no such monkey")?.push(item);
            }
        }
    }
    Ok(counts.iter().sorted().rev().take(2).product())
}

/// Part 1, or an error if a worry level passes `most_worry`.
pub fn with_relief(text: &str, most_worry: u128) -> Result<u128> {
    let monkeys = read(text)?;
    business(&monkeys, 20, std::convert::identity, |turn, worry| {
        let raised = monkeys[turn].raise(*worry)?;
        ensure!(raised <= most_worry, "a worry level passes {most_worry}");
        *worry = raised / 3;
        Ok(worry.is_multiple_of(monkeys[turn].divisor))
    })
}

#[day(11, part = 1, variant = "plain")]
fn twenty_rounds(text: &str) -> Result<u128> {
    with_relief(text, u128::MAX)
}

/// An item is a list of pairs: each divisor that a monkey tests for, and the level's remainder by it.
#[day(11, part = 2, variant = "plain")]
fn ten_thousand_rounds(text: &str) -> Result<u128> {
    let monkeys = read(text)?;
    let divisors = monkeys.iter().map(|monkey| monkey.divisor).sorted().dedup().collect_vec();
    ensure!(!divisors.contains(&0), "division by zero");
    let new_item = |worry| divisors.iter().map(|&divisor| (divisor, worry)).collect_vec();
    business(&monkeys, 10_000, new_item, |turn, remainders| {
        for (divisor, remainder) in remainders.iter_mut() {
            *remainder = monkeys[turn].raise(*remainder)? % *divisor;
        }
        Ok(remainders.contains(&(monkeys[turn].divisor, 0)))
    })
}
