//! Wait For It
//!
//! A toy boat gains one unit of speed for each millisecond that its button is held, and then sails
//! for the rest of the race. Part 1 multiplies the numbers of ways to beat each race's record.
//! Part 2 joins the digits of all the races into one long race.
//!
//! Holding for `h` of `t` milliseconds goes `h(t - h)`, a parabola with its top at `t / 2`. To beat
//! the record `d`:
//!
//! ```text
//! h(t - h)  >  d
//! (t - 2h)² <  t² - 4d      times 4, and with the square completed
//! ```
//!
//! So one square root tells how far `h` may be from the middle. It is taken in whole numbers, as a
//! float would round a tie with the record either way.

mod inputs;
mod plain;

use aoc_core::prelude::*;

/// The numbers stay text, as part 2 joins their digits.
struct Sheet<'a> {
    times: Vec<&'a str>,
    records: Vec<&'a str>,
}

#[input]
fn sheet(text: &str) -> Result<Sheet<'_>> {
    let (times, records) = parse!(text, "Time: {:word ...+}\nDistance: {:word ...+}")?;
    ensure!(times.len() == records.len(), "{} times have {} records", times.len(), records.len());
    Ok(Sheet { times, records })
}

#[day(6, part = 1, answer = 484704)]
#[example(answer = 200)]
fn short_races(Sheet { times, records }: &Sheet) -> Result<u128> {
    times.iter().zip(records).map(|(time, record)| ways_to_win(time, record)).product()
}

#[day(6, part = 2, answer = 75744860)]
#[example(answer = 91218)]
fn long_race(Sheet { times, records }: &Sheet) -> Result<u128> {
    ways_to_win(&times.concat(), &records.concat())
}

fn ways_to_win(time: &str, record: &str) -> Result<u128> {
    let time = parse!(time, u128)?;
    let record = parse!(record, u128)?;
    if time * time <= 4 * record {
        return Ok(0);
    }
    // `t - 2h` may be anything from `-reach` to `reach` that is odd or even as `t` is.
    let reach = (time * time - 4 * record - 1).isqrt();
    let are_ends_included = reach % 2 == time % 2;
    Ok(if are_ends_included { reach + 1 } else { reach })
}
