//! Lanternfish: each fish has a timer that falls by one a day. After 0 it starts again at 6, and a
//! new fish appears with a timer of 8. How many fish are there after 80 days, and after 256?
//!
//! A list of the fish would grow to over a million million. But fish with the same timer act alike,
//! so nine counts, one for each timer, describe the whole school.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const AFTER_BIRTH: usize = 6;
const NEWBORN: usize = 8;

#[input]
fn timers(text: &str) -> Result<Vec<usize>> {
    let timers: Vec<usize> = parse!(text, "{:timer,...}", timer = "{days:usize}" => {
        ensure!(days <= NEWBORN, "a timer is at most {NEWBORN}");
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
    let mut fish = [0; NEWBORN + 1];
    for &timer in timers {
        fish[timer] += 1;
    }
    for _ in 0..days {
        let parents = fish[0];
        // Every timer falls by one. The count at 0 comes round to the end, as that of the newborn.
        fish.rotate_left(1);
        fish[AFTER_BIRTH] += parents;
    }
    fish.iter().sum()
}
