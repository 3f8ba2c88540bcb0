//! Finds the shortest hold that wins by halving.

use aoc_core::prelude::*;

use super::Sheet;

#[day(6, part = 1, variant = "plain", input = super)]
fn short_races(Sheet { times, records }: &Sheet) -> Result<u128> {
    times.iter().zip(records).map(|(time, record)| wins(time, record)).product()
}

#[day(6, part = 2, variant = "plain", input = super)]
fn long_race(Sheet { times, records }: &Sheet) -> Result<u128> {
    wins(&times.concat(), &records.concat())
}

pub(super) fn wins(time: &str, record: &str) -> Result<u128> {
    let time: u128 = time.parse()?;
    let record: u128 = record.parse()?;
    let is_win = |hold: u128| hold * (time - hold) > record;
    let mut losing = 0;
    let mut winning = time / 2;
    if !is_win(winning) {
        return Ok(0);
    }
    while winning - losing > 1 {
        let hold = losing.midpoint(winning);
        if is_win(hold) {
            winning = hold;
        } else {
            losing = hold;
        }
    }
    let longest = time - winning;
    Ok(longest - winning + 1)
}
