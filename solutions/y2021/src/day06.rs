//! Lanternfish: fish with the same timer act alike, so count how many have each timer.

mod reference;

use aoc_core::prelude::*;

#[input]
fn timers(text: &str) -> Result<Vec<usize>> {
    let timers: Vec<usize> = parse!(text, "{:timer,...}", timer = "{days:usize}" => {
        ensure!(days <= 8, "a timer is at most 8");
        days
    })?;
    ensure!(!timers.is_empty(), "there are no fish");
    Ok(timers)
}

#[day(6, part = 1, answer = 348907, with(days = 80))]
#[example(answer = 4943)]
#[day(6, part = 2, answer = 1587700594750, with(days = 256))]
#[example(answer = 22398963223)]
fn population(timers: &[usize], days: usize) -> u64 {
    let mut fish = [0; 9];
    for &timer in timers {
        fish[timer] += 1;
    }
    // The counts stay in place, and timer 0 moves round them. Its count becomes that of the newborn.
    for today in 0..days {
        fish[(today + 7) % 9] += fish[today % 9];
    }
    fish.iter().sum()
}
