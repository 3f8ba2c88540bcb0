//! Snailfish: reduce one action at a time, on the symbols as they are written.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use Symbol::{Close, Open, Value};

#[derive(Clone, Copy)]
enum Symbol {
    Open,
    Close,
    Value(u64),
}

#[day(18, part = 1, variant = "plain")]
fn magnitude_of_sum(text: &str) -> Result<u64> {
    let sum = numbers(text)?.into_iter().reduce(|sum, number| add(&sum, &number));
    Ok(magnitude(&mut sum.ok_or("no numbers")?.into_iter()))
}

#[day(18, part = 2, variant = "plain")]
fn largest_of_two(text: &str) -> Result<u64> {
    let numbers = numbers(text)?;
    limit(numbers.len(), 1000, "numbers")?;
    let sums = numbers.iter().permutations(2).map(|pair| add(pair[0], pair[1]));
    Ok(sums.map(|sum| magnitude(&mut sum.into_iter())).max().ok_or("no two numbers")?)
}

fn numbers(text: &str) -> Result<Vec<Vec<Symbol>>> {
    // This refuses numbers that are not reduced.
    super::homework(text)?;
    parse!(text, lines(number), number: Vec<Symbol> = one_of(
        "{value:u64}" => vec![Value(value)],
        "[{left:number},{right:number}]" => pair(&left, &right),
    ))
}

fn pair(left: &[Symbol], right: &[Symbol]) -> Vec<Symbol> {
    [&[Open], left, right, &[Close]].concat()
}

fn add(left: &[Symbol], right: &[Symbol]) -> Vec<Symbol> {
    let mut sum = pair(left, right);
    while explode(&mut sum) || split(&mut sum) {}
    sum
}

/// Explodes the leftmost pair that is too deep, and tells whether there was one.
fn explode(number: &mut Vec<Symbol>) -> bool {
    let mut depth = 0;
    for at in 0..number.len() {
        match number[at] {
            Open => depth += 1,
            Close => depth -= 1,
            Value(_) => {}
        }
        if depth > 4
            && let [Open, Value(left), Value(right), Close, ..] = number[at..]
        {
            add_to_first(number[..at].iter_mut().rev(), left);
            add_to_first(number[at + 4..].iter_mut(), right);
            number.splice(at..at + 4, [Value(0)]);
            return true;
        }
    }
    false
}

fn add_to_first<'a>(mut symbols: impl Iterator<Item = &'a mut Symbol>, amount: u64) {
    if let Some(Value(value)) = symbols.find(|symbol| matches!(symbol, Value(_))) {
        *value += amount;
    }
}

/// Splits the leftmost value above 9, and tells whether there was one.
fn split(number: &mut Vec<Symbol>) -> bool {
    for at in 0..number.len() {
        if let Value(value @ 10..) = number[at] {
            number.splice(at..=at, [Open, Value(value / 2), Value(value.div_ceil(2)), Close]);
            return true;
        }
    }
    false
}

/// Reads one value or one pair.
fn magnitude(symbols: &mut impl Iterator<Item = Symbol>) -> u64 {
    if let Some(Value(value)) = symbols.next() {
        return value;
    }
    let left = magnitude(symbols);
    let right = magnitude(symbols);
    let _close = symbols.next();
    3 * left + 2 * right
}
