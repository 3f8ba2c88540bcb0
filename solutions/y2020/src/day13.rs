//! Shuttle Search: each bus leaves at the multiples of its ID. Which leaves first after we arrive
//! (part 1)? And when does each leave as many minutes later as its place in the list (part 2)?
//!
//! In part 2, `time + place` is a multiple of the ID, which fixes the remainder of `time` by each ID.
//! The Chinese remainder theorem joins them. The IDs need not be primes, and a time or a wait may be 0.

mod inputs;
mod plain;

use aoc_common::the_only;
use aoc_core::chinese_remainder;
use aoc_core::prelude::*;

struct Notes {
    arrival: i64,
    buses: Vec<Bus>,
}

struct Bus {
    id: i64,
    place: i64,
}

#[input]
fn notes(text: &str) -> Result<Notes> {
    let (arrival, list) = parse!(
        text,
        ("{:digits as i64}", list1(entry, ",")),
        entry = one_of("x" => None, "{id:i64}" => {
            ensure!(id > 0, "a bus ID must be positive");
            Some(id)
        })
    )?;
    let buses =
        Vec::from_iter((0..).zip(list).filter_map(|(place, id)| Some(Bus { id: id?, place })));
    ensure!(!buses.is_empty(), "no bus is in service");
    Ok(Notes { arrival, buses })
}

#[day(13, part = 1, answer = 104)]
#[example(answer = 34)]
fn first_bus(notes: &Notes) -> Result<i64> {
    let wait = |bus: &Bus| (-notes.arrival).rem_euclid(bus.id);
    let shortest = notes.buses.iter().map(wait).min();
    let first = notes.buses.iter().filter(|bus| Some(wait(bus)) == shortest);
    the_only(first.map(|bus| bus.id * wait(bus)), "first bus")
}

#[day(13, part = 2, answer = 1034056713006813)]
#[example(answer = 117502)]
fn time_in_step(notes: &Notes) -> Result<i64> {
    let remainders = notes.buses.iter().map(|bus| (-bus.place, bus.id));
    Ok(chinese_remainder(remainders)?.ok_or("the buses never leave in step")?)
}
