//! Proboscidea Volcanium: branch and bound over the order in which valves are opened.
//!
//! You and the elephant never hinder each other, so a plan is one route and then another among the
//! valves that are left. The first may be taken to release at least half. A partial plan is dropped
//! when it cannot beat the best so far even under looser rules, of which there are two sets:
//! valves may be opened again ([`walks`]), or every valve is as near as the nearest ([`hops`]).
//! Both only overrate, so the result is the true optimum.

mod reference;
mod walks;

use std::cmp::Reverse;
use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::{Names, prelude::*, set_bits};
use rustc_hash::FxHashMap;
use walks::Walks;

/// Minutes that nobody has to spare.
const TOO_FAR: usize = 30;

/// The valves worth opening, fastest first. The place after the last of them is the start.
#[derive(Debug)]
struct Volcano {
    rates: Vec<u64>,
    /// `delays[place][valve]` is the minutes that it takes to walk there and open it.
    delays: Vec<Vec<usize>>,
}

/// How far a plan has got: all that matters to the rest of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress {
    closed: u64,
    place: usize,
    minutes: usize,
    elephant_waits: bool,
}

#[input]
fn volcano(text: &str) -> Result<Volcano> {
    let rooms: Vec<(&str, u32, Vec<&str>)> = parse!(
        text,
        lines("Valve {} has flow rate={}; tunnel{'s'?} lead{'s'?} to valve{'s'?} {, ...}")
    )?;
    if let Some((name, ..)) = rooms.iter().find(|room| room.2.is_empty()) {
        return Err(Error::at(name, "this valve's line names no tunnel"));
    }
    let names = Names::defined(rooms.iter().map(|room| room.0))?;
    let exits = |(.., to): &(_, _, Vec<&str>)| to.iter().map(|to| names.lookup(to)).collect();
    let tunnels: Vec<Vec<usize>> = rooms.iter().map(exits).collect::<Result<_>>()?;
    let start = names.get("AA").ok_or("there is no valve AA to start from")?;

    let from_start = delays_from(start, &tunnels);
    let is_useful = |&room: &usize| rooms[room].1 > 0 && from_start[room] < TOO_FAR;
    let mut valves: Vec<usize> = (0..rooms.len()).filter(is_useful).collect();
    valves.sort_by_key(|&room| Reverse(rooms[room].1));
    limit(valves.len(), 64, "valves with flow within reach")?;
    let to_valves = |delays: Vec<usize>| valves.iter().map(|&room| delays[room]).collect();
    let from_valves = valves.iter().map(|&room| {
        let mut delays = delays_from(room, &tunnels);
        delays[room] = TOO_FAR;
        delays
    });
    let rates = valves.iter().map(|&room| rooms[room].1.into()).collect();
    Ok(Volcano { rates, delays: from_valves.chain([from_start]).map(to_valves).collect() })
}

/// The minutes from `start` until each room's valve is open, up to [`TOO_FAR`].
fn delays_from(start: usize, tunnels: &[Vec<usize>]) -> Vec<usize> {
    let (mut delays, mut queue) = (vec![TOO_FAR; tunnels.len()], VecDeque::from([start]));
    delays[start] = 1;
    while let Some(room) = queue.pop_front() {
        for &next in &tunnels[room] {
            if delays[room] + 1 < delays[next] {
                delays[next] = delays[room] + 1;
                queue.push_back(next);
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

fn most_pressure(volcano: &Volcano, minutes: usize, elephant_waits: bool) -> Result<u64> {
    let place = volcano.rates.len();
    let closed = (0..place).map(|valve| 1 << valve).sum();
    let outset = Progress { closed, place, minutes, elephant_waits };
    let (mut best, mut walks) = (0, vec![Walks::new(volcano, outset, Vec::new())]);
    // A real input's search is over sooner than good tolls could be found.
    if search(volcano, outset, &walks, 10_000, &mut best).is_err() {
        walks.push(Walks::with_tolls(volcano, outset, best));
        search(volcano, outset, &walks, 7_000_000, &mut best)?;
    }
    Ok(best)
}

/// Raises `best`, depth first with the most promising plan on top. It remembers up to `room` plans.
fn search(
    volcano: &Volcano,
    outset: Progress,
    walks: &[Walks],
    room: usize,
    best: &mut u64,
) -> Result<()> {
    let hops = hops(volcano, outset);
    // Each plan has a bound and the pressure so far.
    let (mut plans, mut seen) = (vec![(u64::MAX, 0, outset)], FxHashMap::default());
    while let Some((bound, pressure, now)) = plans.pop() {
        let is_hopeless = bound <= *best || pressure + hops(now) <= *best;
        if is_hopeless || seen.get(&now).is_some_and(|&before| before >= pressure) {
            continue;
        }
        seen.insert(now, pressure);
        limit(seen.len(), room, "plans")?;
        *best = pressure.max(*best);
        if now.elephant_waits {
            let handover = Progress { closed: now.closed, elephant_waits: false, ..outset };
            plans.push((2 * pressure, pressure, handover));
        }
        let older = plans.len();
        for valve in set_bits(now.closed) {
            let minutes = now.minutes.saturating_sub(volcano.delays[now.place][valve]);
            let next = Progress { closed: now.closed ^ 1 << valve, place: valve, minutes, ..now };
            let pressure = pressure + volcano.rates[valve] * minutes as u64;
            let bounds = walks.iter().map(|walks| walks.bound(now.place, next, pressure));
            let bound = bounds.min().filter(|&bound| bound > *best && minutes > 0);
            plans.extend(bound.map(|bound| (bound, pressure, next)));
        }
        plans[older..].sort_unstable_by_key(|&(bound, ..)| bound);
    }
    Ok(())
}

/// What a plan can still gain if every walk is as short as the shortest: open the fastest valves first.
fn hops(volcano: &Volcano, outset: Progress) -> impl Fn(Progress) -> u64 {
    let least = |rows: &[Vec<usize>]| rows.iter().flatten().fold(TOO_FAR, |a, &b| a.min(b));
    let (between, from_start) = volcano.delays.split_at(outset.place);
    let (hop, first_hop) = (least(between), least(from_start));
    move |now| {
        // The minutes that the next valve of each of the two would flow for.
        let mut own =
            now.minutes.saturating_sub(if now.place == outset.place { first_hop } else { hop });
        let mut other =
            if now.elephant_waits { outset.minutes.saturating_sub(first_hop) } else { 0 };
        let pressures = set_bits(now.closed).map_while(|valve| {
            let flowing = own.max(other);
            (own, other) = (flowing.saturating_sub(hop), own.min(other));
            (flowing > 0).then(|| volcano.rates[valve] * flowing as u64)
        });
        pressures.sum()
    }
}
