//! Calorie Counting: sort all the totals.

use aoc_core::prelude::*;
use aoc_core::shipped::scaled;
use itertools::Itertools;

#[generator(1, seed = 1)]
fn inventory(rng: &mut Rng, scale: f64) -> String {
    let most: u64 = if scale < 0.1 { *rng.pick(&[15, 70_000, 1 << 40]) } else { 70_000 };
    let elf = |_| {
        let foods = rng.range(1..=15);
        (0..foods).map(|_| format!("{}\n", rng.range(most / 70..=most / foods))).join("")
    };
    (0..scaled(250, scale, 3)).map(elf).join("\n")
}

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
