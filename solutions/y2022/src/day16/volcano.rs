//! The scan boiled down to the valves that are worth opening, and the state of a plan among them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};

/// A set of valves is a `u64`, with a bit for each.
const MOST_VALVES: usize = 64;

/// A line of the scan.
pub struct Room<'t> {
    pub name: &'t str,
    pub rate: u32,
    pub exits: Vec<&'t str>,
}

/// The valves worth opening are numbered from 0, fastest first: that is, by falling rate of flow.
/// A *place* is one of those, or the start, which has the number after the last valve.
pub struct Volcano {
    pub rates: Vec<u64>,
    /// `delays[place][valve]` is the minutes that it takes to walk there and open it.
    pub delays: Vec<Vec<usize>>,
}

/// How far a plan has got: all that matters to the rest of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Progress {
    /// The set of valves that are still closed.
    pub closed: u64,
    pub place: usize,
    pub minutes_left: usize,
    /// Whether the elephant's route is still to come.
    pub elephant_waits: bool,
}

impl Progress {
    pub fn with_elephant(self) -> Self {
        Self { elephant_waits: true, ..self }
    }
}

impl Volcano {
    /// No route lasts longer than `minutes`. So delays are capped at that, which means "out of reach".
    pub fn new(rooms: &[Room], minutes: usize) -> Result<Self> {
        let names = Names::defined(rooms.iter().map(|room| room.name))?;
        let mut tunnels: Vec<Vec<usize>> = Vec::new();
        for room in rooms {
            if room.exits.is_empty() {
                return Err(Error::at(room.name, "this valve's line names no tunnel"));
            }
            let exits = room.exits.iter().map(|exit| names.lookup(exit));
            tunnels.push(exits.collect::<Result<_>>()?);
        }
        let start = names.get("AA").ok_or("there is no valve AA to start from")?;

        let from_start = delays_from(start, &tunnels, minutes);
        let is_useful = |&room: &usize| rooms[room].rate > 0 && from_start[room] < minutes;
        let mut useful: Vec<usize> = (0..rooms.len()).filter(is_useful).collect();
        limit(useful.len(), MOST_VALVES, "valves with flow within reach")?;
        useful.sort_by_key(|&room| Reverse(rooms[room].rate));

        let only_useful = |by_room: &[usize]| useful.iter().map(|&room| by_room[room]).collect();
        let mut delays = Vec::new();
        for &room in &useful {
            let mut from_room = delays_from(room, &tunnels, minutes);
            // Whoever stands at a valve has just opened it, so it is never the next.
            from_room[room] = minutes;
            delays.push(only_useful(&from_room));
        }
        delays.push(only_useful(&from_start));
        let rates = useful.iter().map(|&room| u64::from(rooms[room].rate)).collect();
        Ok(Self { rates, delays })
    }

    pub fn start(&self) -> usize {
        self.rates.len()
    }

    /// The progress before any move: you are alone at the start, and every valve is closed.
    pub fn outset(&self, minutes_left: usize) -> Progress {
        let closed = (0..self.rates.len()).map(|valve| 1 << valve).sum();
        Progress { closed, place: self.start(), minutes_left, elephant_waits: false }
    }

    /// The pressure that a valve releases in so many minutes.
    pub fn release(&self, valve: usize, minutes: usize) -> u64 {
        self.rates[valve] * minutes as u64
    }
}

/// The minutes from `start` until each room's valve is open, up to `most`, by breadth-first search.
fn delays_from(start: usize, tunnels: &[Vec<usize>], most: usize) -> Vec<usize> {
    let mut delays = vec![most; tunnels.len()];
    // Opening takes a minute, even with no walk.
    delays[start] = 1;
    let mut queue = VecDeque::from([start]);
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
