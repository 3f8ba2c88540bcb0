//! Snailfish: reduce one action at a time, on the symbols as they are written.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(18, seed = 1)]
fn homework(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(100, scale, 2)).map(|_| pair(rng, 1) + "\n").collect()
}

fn pair(rng: &mut Rng, depth: usize) -> String {
    let [left, right] = [(); 2].map(|()| match depth < 4 && rng.chance(0.7) {
        true => pair(rng, depth + 1),
        false => rng.range(0..=9).to_string(),
    });
    format!("[{left},{right}]")
}

#[derive(Clone, Copy)]
enum Symbol {
    Open,
    Close,
    Value(u64),
}
use Symbol::{Close, Open, Value};

#[day(18, part = 1, variant = "plain")]
fn magnitude_of_sum(text: &str) -> Result<u64> {
    let sum = numbers(text)?.into_iter().reduce(|sum, number| add(&sum, &number));
    Ok(magnitude(&mut sum.ok_or("no numbers")?.into_iter()))
}

#[day(18, part = 2, variant = "plain")]
fn largest_of_two(text: &str) -> Result<u64> {
    let numbers = numbers(text)?;
    let sums = numbers.iter().permutations(2).map(|pair| add(pair[0], pair[1]));
    Ok(sums.map(|sum| magnitude(&mut sum.into_iter())).max().ok_or("no two numbers")?)
}

fn numbers(text: &str) -> Result<Vec<Vec<Symbol>>> {
    super::homework(text)?;
    parse!(text, lines(number), number: Vec<Symbol> = one_of(
        "{value:u64}" => vec![Value(value)],
        "[{left:number},{right:number}]" => [&[Open], &left[..], &right[..], &[Close]].concat(),
    ))
}

fn add(left: &[Symbol], right: &[Symbol]) -> Vec<Symbol> {
    let mut sum = [&[Open], left, right, &[Close]].concat();
    while explode(&mut sum).or_else(|| split(&mut sum)).is_some() {}
    sum
}

fn explode(number: &mut Vec<Symbol>) -> Option<()> {
    let mut depth = 0;
    let at = number.iter().position(|symbol| {
        depth += i32::from(matches!(symbol, Open)) - i32::from(matches!(symbol, Close));
        depth > 4
    })?;
    let [Open, Value(left), Value(right), Close, ..] = number[at..] else { return None };
    add_to_first(number[..at].iter_mut().rev(), left);
    add_to_first(number[at + 4..].iter_mut(), right);
    number.splice(at..at + 4, [Value(0)]);
    Some(())
}

fn add_to_first<'a>(mut symbols: impl Iterator<Item = &'a mut Symbol>, amount: u64) {
    if let Some(Value(value)) = symbols.find(|symbol| matches!(symbol, Value(_))) {
        *value += amount;
    }
}

fn split(number: &mut Vec<Symbol>) -> Option<()> {
    let at = number.iter().position(|symbol| matches!(symbol, Value(10..)))?;
    let Value(value) = number[at] else { return None };
    number.splice(at..=at, [Open, Value(value / 2), Value(value.div_ceil(2)), Close]);
    Some(())
}

fn magnitude(symbols: &mut impl Iterator<Item = Symbol>) -> u64 {
    if let Some(Value(value)) = symbols.next() {
        return value;
    }
    let pair = 3 * magnitude(symbols) + 2 * magnitude(symbols);
    symbols.next();
    pair
}

unusual_inputs!(
    18,
    [
        Unusual::new("[7,2]").gives(1, 25).refused(2, "not two"),
        Unusual::new("[0,0]\n[0,0]").gives(1, 0).gives(2, 0),
        Unusual::new("[1,1]\n[1,1]").gives(1, 25).gives(2, 25),
        Unusual::new("[1,[2,[3,[4,[5,6]]]]]").refused(1, "four pairs deep"),
        Unusual::new("[1,12]").refused(1, "above 9"),
    ]
);
