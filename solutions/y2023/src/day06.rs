//! Wait For It: holding for `h` of `t` milliseconds goes `h(t - h)`, a parabola. It passes the
//! record `d` where `(t - 2h)² < t² - 4d`, so one integer square root counts the ways to win.

mod reference;

use aoc_core::prelude::*;

/// The times and the records stay text, as part 2 joins their digits.
#[input]
fn sheet(text: &str) -> Result<(Vec<&str>, Vec<&str>)> {
    let (times, records) = parse!(text, "Time: {:word ...}\nDistance: {:word ...}")?;
    ensure!(!times.is_empty(), "there are no races");
    ensure!(times.len() == records.len(), "{} times have {} records", times.len(), records.len());
    Ok((times, records))
}

#[day(6, part = 1, answer = 196460)]
#[example(answer = 200)]
fn short_races((times, records): &(Vec<&str>, Vec<&str>)) -> Result<u128> {
    times.iter().zip(records).map(|(time, record)| ways_to_win(time, record)).product()
}

#[day(6, part = 2, answer = 68392500)]
#[example(answer = 91218)]
fn long_race((times, records): &(Vec<&str>, Vec<&str>)) -> Result<u128> {
    ways_to_win(&times.concat(), &records.concat())
}

fn ways_to_win(time: &str, record: &str) -> Result<u128> {
    let (time, record) = (parse!(time, u128)?, parse!(record, u128)?);
    let Some(room) = (time * time).checked_sub(4 * record + 1) else { return Ok(0) };
    // `t - 2h` may be any number from `-reach` to `reach` that is odd or even as `t` is.
    let reach = room.isqrt();
    Ok(reach + u128::from(reach % 2 == time % 2))
}
