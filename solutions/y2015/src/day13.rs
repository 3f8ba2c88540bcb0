//! Knights of the Dinner Table: seat the guests round a table so that they are happiest with their neighbours
//! (part 1). Then do so again with one more guest, who neither minds nor is minded (part 2).
//!
//! A seating is a round trip from guest to guest, on which a move costs the happiness that the two lose by sitting
//! together. [`cheapest_round_trip`] finds the best one without trying every order.
//!
//! At a table for two, each has the other on both sides.

mod inputs;
mod plain;

use aoc_common::cheapest_round_trip;
use aoc_core::prelude::*;
use aoc_core::{Names, limit};

/// The work doubles with each guest.
const MOST_GUESTS: usize = 18;

/// What each guest gains by sitting next to each.
#[input]
fn gains(text: &str) -> Result<Vec<Vec<i64>>> {
    let feelings: Vec<(&str, i64, &str)> = parse!(
        text,
        lines("{} would {:change} happiness units by sitting next to {}."),
        change = one_of("gain {:digits as i64}", "lose {n:digits as i64}" => -n)
    )?;
    let mut guests = Names::new();
    let mut gains = [[None; MOST_GUESTS]; MOST_GUESTS];
    for (name, gain, other_name) in feelings {
        let guest = guests.number(name);
        let other = guests.number(other_name);
        limit(guests.len(), MOST_GUESTS, "guests")?;
        if guest == other {
            return Err(Error::at(other_name, "no one sits next to themselves"));
        }
        if gains[guest][other].replace(gain).is_some() {
            return Err(Error::at(name, "this pair is listed already"));
        }
    }

    let mut table = vec![vec![0; guests.len()]; guests.len()];
    for (guest, name) in guests.iter().enumerate() {
        for (other, other_name) in guests.iter().enumerate().filter(|&(other, _)| other != guest) {
            let Some(gain) = gains[guest][other] else {
                bail!("what {name} feels about {other_name} is missing");
            };
            table[guest][other] = gain;
        }
    }
    Ok(table)
}

#[day(13, part = 1, answer = 273, with(joins = false))]
#[example(answer = 17)]
#[day(13, part = 2, answer = 339, with(joins = true))]
#[example(answer = 51)]
fn happiest(gains: &[Vec<i64>], joins: bool) -> i64 {
    let seats = if joins { gains.len() + 1 } else { gains.len() };
    let mut losses = vec![vec![0; seats]; seats];
    for (guest, row) in gains.iter().enumerate() {
        for (other, gain) in row.iter().enumerate() {
            losses[guest][other] -= gain;
            losses[other][guest] -= gain;
        }
    }
    -cheapest_round_trip(&losses)
}
