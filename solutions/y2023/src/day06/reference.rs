//! Races that can be won, singly and joined, and a solver that finds the first win by halving.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(6, seed = 1)]
fn sheet(rng: &mut Rng, scale: f64) -> String {
    // The joined time of more than nine races has no square in 128 bits.
    let count = scaled(4, scale, 1).min(9);
    loop {
        let times = (0..count).map(|_| rng.range(7..100_u32)).collect_vec();
        let records = times.iter().map(|t| rng.range(t * t / 8..t * t / 4)).collect_vec();
        if wins(&times.iter().join(""), &records.iter().join("")).is_ok_and(|wins| wins > 0) {
            let row = |numbers: &[u32]| numbers.iter().map(|n| format!("{n:7}")).join("");
            return format!("Time:    {}\nDistance:{}\n", row(&times), row(&records));
        }
    }
}

#[day(6, part = 1, variant = "plain", input = super)]
fn short_races((times, records): &(Vec<&str>, Vec<&str>)) -> Result<u128> {
    times.iter().zip(records).map(|(time, record)| wins(time, record)).product()
}

#[day(6, part = 2, variant = "plain", input = super)]
fn long_race((times, records): &(Vec<&str>, Vec<&str>)) -> Result<u128> {
    wins(&times.concat(), &records.concat())
}

fn wins(time: &str, record: &str) -> Result<u128> {
    let (time, record): (u128, u128) = (time.parse()?, record.parse()?);
    let is_win = |hold: u128| hold * (time - hold) > record;
    let (mut losing, mut winning) = (0, time / 2);
    if !is_win(winning) {
        return Ok(0);
    }
    while winning - losing > 1 {
        let hold = losing.midpoint(winning);
        *(if is_win(hold) { &mut winning } else { &mut losing }) = hold;
    }
    Ok(time - 2 * winning + 1)
}

unusual_inputs!(
    6,
    [
        Unusual::new("Time: 10\nDistance: 24").gives(1, 1),
        Unusual::new("Time: 10\nDistance: 25").gives(1, 0),
        Unusual::new("Time: 3 0\nDistance: 0 0").gives(1, 0).gives(2, 29),
        Unusual::new("Time: 3 4\nDistance: 1").refused(1, "2 times"),
    ]
);
