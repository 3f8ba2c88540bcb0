//! Proboscidea Volcanium: branch and bound over the order in which valves are opened.
//!
//! You and the elephant never hinder each other, so a plan is one route and then another among the
//! valves that are left. The first may be taken to release at least half. A partial plan is dropped
//! when it cannot beat the best so far even under looser rules, of which there are two sets:
//! valves may be opened again (tight where tunnels are long), or every valve is as near as the
//! nearest (tight where they are short). Both only overrate, so the result is the true optimum.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

/// Valves with flow that are near enough to open: each is a bit of a mask.
const MAX_VALVES: usize = 64;
/// Partial plans that one search may extend.
const MAX_PLANS: usize = 7_000_000;
/// Minutes that nobody has to spare.
const TOO_FAR: usize = 30;

/// The valves worth opening, fastest first. The place after the last of them is the start.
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

fn most_pressure(volcano: &Volcano, minutes: u8, elephant_waits: bool) -> Result<u64> {
    let start = volcano.rates.len();
    let outset = Progress { opened: 0, place: start as u8, minutes, elephant_waits };
    let walks = Walks::new(volcano, minutes.into());
    let hops = Hops::new(volcano, minutes.into());

    // Each plan has a bound from `walks` and the pressure so far. The most promising is on top.
    let mut plans = vec![(u64::MAX, 0, outset)];
    let mut seen = FxHashMap::with_capacity_and_hasher(512, <_>::default());
    let (mut best, mut extended) = (0, 0);
    while let Some((bound, pressure, now)) = plans.pop() {
        if bound <= best || pressure + hops.bound(now) <= best {
            continue;
        }
        match seen.entry(now) {
            Entry::Occupied(before) if *before.get() >= pressure => continue,
            entry => entry.insert_entry(pressure),
        };
        best = best.max(pressure);
        extended += 1;
        ensure!(extended <= MAX_PLANS, "the search passed its limit of {MAX_PLANS} plans");

        if now.elephant_waits {
            let handover = Progress { opened: now.opened, elephant_waits: false, ..outset };
            plans.push((2 * pressure, pressure, handover));
        }
        let older = plans.len();
        let (here, routes) = (usize::from(now.place), 1 + u64::from(now.elephant_waits));
        for (valve, &delay) in volcano.delays[here].iter().enumerate() {
            let minutes = usize::from(now.minutes).saturating_sub(delay);
            let pressure = pressure + volcano.rates[valve] * minutes as u64;
            let bound = routes * (pressure + walks.bound(here, valve, minutes));
            if bound > best && minutes > 0 && now.opened >> valve & 1 == 0 {
                let (opened, place) = (now.opened | 1 << valve, valve as u8);
                let next = Progress { opened, place, minutes: minutes as u8, ..now };
                plans.push((bound, pressure, next));
            }
        }
        plans[older..].sort_unstable_by_key(|&(bound, ..)| bound);
    }
    Ok(best)
}

/// The best routes if a valve may be opened again, though not by turning straight back to it.
struct Walks(Vec<[Walk; TOO_FAR + 1]>);

/// The most pressure from one place and minute, and the most if the first valve is another.
#[derive(Clone, Copy, Default)]
struct Walk {
    best: u64,
    first_valve: usize,
    runner_up: u64,
}

impl Walks {
    fn new(volcano: &Volcano, minutes: usize) -> Self {
        let mut walks = Self(vec![[Walk::default(); TOO_FAR + 1]; volcano.delays.len()]);
        let from_start = &volcano.delays[volcano.rates.len()];
        for left in 1..minutes {
            for (here, delays) in volcano.delays.iter().enumerate() {
                if from_start.get(here).is_none_or(|delay| delay + left > minutes) {
                    continue;
                }
                let mut walk = Walk::default();
                for (valve, (&delay, rate)) in delays.iter().zip(&volcano.rates).enumerate() {
                    let left = left.saturating_sub(delay);
                    let pressure = rate * left as u64 + walks.bound(here, valve, left);
                    walk.runner_up = walk.runner_up.max(pressure.min(walk.best));
                    if pressure > walk.best {
                        (walk.best, walk.first_valve) = (pressure, valve);
                    }
                }
                walks.0[here][left] = walk;
            }
        }
        walks
    }

    /// What one route can add after it came from `previous` and opened `valve`.
    fn bound(&self, previous: usize, valve: usize, minutes: usize) -> u64 {
        let walk = &self.0[valve][minutes];
        if walk.first_valve == previous { walk.runner_up } else { walk.best }
    }
}

/// The best plans if every walk is as short as the shortest: open the fastest valves first.
struct Hops<'a> {
    rates: &'a [u64],
    shortest: usize,
    /// The minutes that the elephant's first valve can flow for.
    elephant: usize,
}

impl<'a> Hops<'a> {
    fn new(volcano: &'a Volcano, minutes: usize) -> Self {
        let least = |rows: &[Vec<usize>]| rows.iter().flatten().fold(TOO_FAR, |a, &b| a.min(b));
        let (between, from_start) = volcano.delays.split_at(volcano.rates.len());
        let elephant = minutes.saturating_sub(least(from_start));
        Self { rates: &volcano.rates, shortest: least(between), elephant }
    }

    /// What all who are left can add to a plan.
    fn bound(&self, now: Progress) -> u64 {
        let is_at_start = usize::from(now.place) == self.rates.len();
        let first_delay = if is_at_start { 1 } else { self.shortest };
        let mut own = usize::from(now.minutes).saturating_sub(first_delay);
        let mut other = if now.elephant_waits { self.elephant } else { 0 };
        let (mut closed, mut pressure) = (!now.opened, 0);
        while let (Some(rate), flowing @ 1..) =
            (self.rates.get(closed.trailing_zeros() as usize), own.max(other))
        {
            pressure += rate * flowing as u64;
            (own, other) = (flowing.saturating_sub(self.shortest), own.min(other));
            closed &= closed - 1;
        }
        pressure
    }
}
