//! Cafeteria: merge the ranges that overlap. Then an ID is one binary search away, and the lengths add up.

mod reference;

use aoc_core::prelude::*;

#[input]
fn database(text: &str) -> Result<(Intervals, Vec<i64>)> {
    parse!(text, (lines(range) as Intervals, lines("{:digits}")),
    range = "{first:digits as i64}-{last:digits as i64}" => {
        ensure!(first <= last, "this range runs backwards");
        first..=last
    })
}

#[day(5, part = 1, answer = 551)]
#[example(answer = 3)]
fn fresh_in_stock((fresh, stock): &(Intervals, Vec<i64>)) -> usize {
    stock.iter().filter(|&&id| fresh.contains(id)).count()
}

#[day(5, part = 2, answer = 276544631565563)]
#[example(answer = 45)]
fn all_fresh((fresh, _): &(Intervals, Vec<i64>)) -> u64 {
    fresh.len()
}
