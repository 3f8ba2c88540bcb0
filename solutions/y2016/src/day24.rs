//! Air Duct Spelunking: from the 0 in a maze, visit every other digit in the fewest steps (part 1),
//! and then come back (part 2).
//!
//! A breadth-first search from each digit gives the distances between them, which leaves a small
//! travelling salesman's problem. What remains of a tour depends only on which digits it has
//! visited and where it stands, so just the shortest walk is kept for each such pair (the method of
//! Held and Karp).

mod inputs;
mod plain;

use aoc_core::prelude::*;
use aoc_core::set_bits;

struct Ducts {
    map: Grid<u8>,
    /// The places of the digits. The start is the first.
    stops: Vec<Point>,
}

#[input]
fn ducts(text: &str) -> Result<Ducts> {
    let map = parse!(text, grid(byte_of("#.0-9")))?;
    let mut stops = vec![map.find_only(b'0')?];
    for digit in b'1'..=b'9' {
        if map.cells().contains(&digit) {
            stops.push(map.find_only(digit)?);
        }
    }
    Ok(Ducts { map, stops })
}

/// The fewest steps from each stop to each.
fn distances(Ducts { map, stops }: &Ducts) -> Result<Vec<Vec<u64>>> {
    let from_stop = |&from: &Point| {
        let steps = map.distances([from], |_, to| map[to] != b'#');
        let to_stop = |&to: &Point| match steps[to] {
            Some(steps) => Ok(u64::from(steps)),
            None => bail!("walls shut {} off from the start", char::from(map[to])),
        };
        stops.iter().map(to_stop).collect()
    };
    stops.iter().map(from_stop).collect()
}

#[day(24, answer = (364, 504))]
#[example(answer = (19, 24))]
fn shortest_tours(ducts: &Ducts) -> Result<(u64, u64)> {
    const NO_WALK: u64 = u64::MAX / 2;
    let distances = distances(ducts)?;
    let count = ducts.stops.len();
    // A set of stops has a bit for each.
    let all: usize = (1 << count) - 1;
    let mut shortest = vec![vec![NO_WALK; count]; all + 1];
    shortest[1][0] = 0;
    for visited in 1..all {
        for here in set_bits(visited as u64) {
            for next in set_bits((all - visited) as u64) {
                let steps = shortest[visited][here] + distances[here][next];
                let best = &mut shortest[visited | 1 << next][next];
                *best = steps.min(*best);
            }
        }
    }
    let mut one_way = NO_WALK;
    let mut and_back = NO_WALK;
    for (last, &steps) in shortest[all].iter().enumerate() {
        one_way = one_way.min(steps);
        and_back = and_back.min(steps + distances[last][0]);
    }
    Ok((one_way, and_back))
}
