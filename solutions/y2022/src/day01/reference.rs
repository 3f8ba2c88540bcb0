//! Calorie Counting: sort all the totals.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(1, seed = 1)]
fn inventory(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(70_000, scale.min(1.0), 15) as u64;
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

unusual_inputs!(
    1,
    [
        Unusual::new("5\n\n6").gives(1, 6).refused(2, "no top 3 among 2 elves"),
        Unusual::new("18446744073709551615\n1").gives(1, "18446744073709551616"),
        Unusual::new("1\n".repeat(2_000_001)).gives(1, 2_000_001).slow(),
    ]
);
