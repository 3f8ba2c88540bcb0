//! Calorie Counting: sort all the totals.

use aoc_core::prelude::*;

#[day(1, part = 1, variant = "plain", with(elves = 1))]
#[day(1, part = 2, variant = "plain", with(elves = 3))]
fn most_calories(text: &str, elves: usize) -> Result<u128> {
    let mut totals = vec![0];
    for line in text.trim().lines().map(str::trim) {
        match line {
            "" => totals.insert(0, 0),
            food => totals[0] += u128::from(food.parse::<u64>()?),
        }
    }
    totals.sort();
    Ok(totals.iter().rev().take(elves).sum())
}
