//! Proboscidea Volcanium, minute by minute and tunnel by tunnel, with no bounds and no distances.

use std::cmp::Reverse;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

struct Room<'t> {
    name: &'t str,
    rate: u64,
    exits: Vec<&'t str>,
}

/// Some valves, a bit each, and the most pressure that one worker releases by opening just those.
struct Opened {
    valves: u64,
    pressure: u64,
}

/// Every set of valves that one worker can open, with the most pressure first.
fn best_by_set(text: &str, minutes: u64) -> Result<Vec<Opened>> {
    let rooms: Vec<Room> = parse!(text,
        lines("Valve {name} has flow rate={rate}; {_:word} {_:word} to {_:word} {exits, ...}"
            => Room { name, rate, exits }))?;
    let find = |name: &str| rooms.iter().position(|room| room.name == name).ok_or("unknown valve");
    let exits: Vec<Vec<usize>> =
        rooms.iter().map(|room| room.exits.iter().map(|to| find(to)).collect()).try_collect()?;
    let working = rooms.iter().positions(|room| room.rate > 0).collect_vec();
    limit(working.len(), 64, "valves with flow")?;

    // The most pressure for each room and set of open valves. Waiting keeps a state as it is.
    let mut states = FxHashMap::from_iter([((find("AA")?, 0), 0)]);
    for minutes_left in (0..minutes).rev() {
        let mut next = states.clone();
        let mut reach = |state: (usize, u64), pressure: u64| {
            let best = next.entry(state).or_insert(0);
            *best = pressure.max(*best);
        };
        for ((room, opened), pressure) in states {
            for &exit in &exits[room] {
                reach((exit, opened), pressure);
            }
            if let Ok(valve) = working.binary_search(&room)
                && opened & (1 << valve) == 0
            {
                reach((room, opened | (1 << valve)), pressure + rooms[room].rate * minutes_left);
            }
        }
        states = next;
    }
    let sets = states.into_iter().map(|((_, valves), pressure)| Opened { valves, pressure });
    Ok(sets.sorted_by_key(|set| Reverse(set.pressure)).unique_by(|set| set.valves).collect())
}

#[day(16, part = 1, variant = "plain")]
fn alone(text: &str) -> Result<u64> {
    Ok(best_by_set(text, 30)?[0].pressure)
}

#[day(16, part = 2, variant = "plain")]
fn with_the_elephant(text: &str) -> Result<u64> {
    let sets = best_by_set(text, 26)?;
    let totals = sets.iter().filter_map(|mine| {
        // The sets are sorted, so the first that shares no valve with mine is the best.
        let best_partner = sets.iter().find(|other| mine.valves & other.valves == 0)?;
        Some(mine.pressure + best_partner.pressure)
    });
    Ok(totals.max().unwrap_or(0))
}
