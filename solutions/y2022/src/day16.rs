//! Proboscidea Volcanium: branch and bound over the order in which valves are opened.
//!
//! You and the elephant never hinder each other, so a plan is one route and then another among the
//! valves that are left. The first may be taken to release at least half. A partial plan is dropped
//! when it cannot beat the best so far even under looser rules, of which there are two sets:
//! valves may be opened again ([`walks`]), or every valve is as near as the nearest ([`hops`]).
//! Both only overrate, so the result is the true optimum.

mod hops;
mod reference;
mod search;
mod walks;

use std::cmp::Reverse;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;
use search::most_pressure;

/// Valves with flow that are near enough to open: each is a bit of a mask.
const MAX_VALVES: usize = 64;
/// Minutes that nobody has to spare.
const TOO_FAR: usize = 30;

/// The valves worth opening, fastest first. The place after the last of them is the start.
#[derive(Debug)]
struct Volcano {
    rates: Vec<u64>,
    /// `delays[place][valve]` is the minutes that it takes to walk there and open it.
    delays: Vec<Vec<usize>>,
}

#[input]
fn volcano(text: &str) -> Result<Volcano> {
    let rooms: Vec<(&str, u32, Vec<&str>)> = parse!(
        text,
        lines("Valve {} has flow rate={}; tunnel{'s'?} lead{'s'?} to valve{'s'?} {, ...}")
    )?;
    let mut numbers = FxHashMap::with_capacity_and_hasher(rooms.len(), <_>::default());
    for (number, &(name, ..)) in rooms.iter().enumerate() {
        if numbers.insert(name, number).is_some() {
            return Err(Error::at(name, format!("valve {name} is described twice")));
        }
    }
    let number = |name: &&str| {
        let unknown = || Error::at(name, format!("no valve is called {name}"));
        numbers.get(name).copied().ok_or_else(unknown)
    };
    let tunnels: Vec<Vec<usize>> =
        rooms.iter().map(|(.., to)| to.iter().map(number).collect()).collect::<Result<_>>()?;
    let start = *numbers.get("AA").ok_or("there is no valve AA to start from")?;

    let from_start = delays_from(start, &tunnels);
    let is_useful = |&room: &usize| rooms[room].1 > 0 && from_start[room] < TOO_FAR;
    let mut valves: Vec<usize> = (0..rooms.len()).filter(is_useful).collect();
    valves.sort_by_key(|&room| Reverse(rooms[room].1));
    ensure!(valves.len() <= MAX_VALVES, "the limit is {MAX_VALVES} valves with flow within reach");
    let to_valves = |delays: Vec<usize>| valves.iter().map(|&room| delays[room]).collect();
    let from_valves = valves.iter().map(|&room| {
        let mut delays = delays_from(room, &tunnels);
        delays[room] = TOO_FAR;
        delays
    });
    Ok(Volcano {
        rates: valves.iter().map(|&room| rooms[room].1.into()).collect(),
        delays: from_valves.chain([from_start]).map(to_valves).collect(),
    })
}

/// The minutes from `start` until each room's valve is open, up to [`TOO_FAR`].
fn delays_from(start: usize, tunnels: &[Vec<usize>]) -> Vec<usize> {
    let mut delays = vec![TOO_FAR; tunnels.len()];
    delays[start] = 1;
    let mut queue = Vec::with_capacity(tunnels.len());
    queue.push(start);
    let mut done = 0;
    while let Some(&room) = queue.get(done) {
        done += 1;
        let delay = delays[room] + 1;
        for &next in &tunnels[room] {
            if delay < delays[next] {
                delays[next] = delay;
                queue.push(next);
            }
        }
    }
    delays
}

#[day(16, part = 1, answer = 1849)]
#[example(answer = 1386)]
fn alone(volcano: &Volcano) -> Result<u64> {
    most_pressure(volcano, 30, false)
}

#[day(16, part = 2, answer = 2261)]
#[example(answer = 1330)]
fn with_the_elephant(volcano: &Volcano) -> Result<u64> {
    most_pressure(volcano, 26, true)
}

/// How far a plan has got: all that matters to the rest of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress {
    opened: u64,
    place: u8,
    minutes: u8,
    elephant_waits: bool,
}
