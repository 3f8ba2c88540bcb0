//! All in a Single Night: given the distance between each two places, find the shortest (part 1) and the longest
//! (part 2) route that visits them all once.
//!
//! Add a place that is no distance from any other. A round trip through it is then a route that starts and ends
//! anywhere, and [`cheapest_round_trip`] finds the best one without trying every order. The longest route is the
//! shortest once all distances are made negative.

mod inputs;
mod plain;

use aoc_common::cheapest_round_trip;
use aoc_core::prelude::*;
use aoc_core::{Names, limit};

/// The work doubles with each place.
const MOST_PLACES: usize = 18;

/// The distance from each place to each.
#[input]
fn distances(text: &str) -> Result<Vec<Vec<i64>>> {
    let roads: Vec<(&str, &str, u64)> = parse!(text, lines("{} to {} = {}"))?;
    let mut places = Names::new();
    let mut distances = [[None; MOST_PLACES]; MOST_PLACES];
    for (start, end, length) in roads {
        let from = places.number(start);
        let to = places.number(end);
        limit(places.len(), MOST_PLACES, "places")?;
        let length =
            i64::try_from(length).map_err(|_| Error::at(start, "this road is too long"))?;
        if from == to {
            return Err(Error::at(end, "a road must join two places"));
        }
        if distances[from][to].is_some_and(|known| known != length) {
            return Err(Error::at(start, "these places have another distance already"));
        }
        distances[from][to] = Some(length);
        distances[to][from] = Some(length);
    }

    let mut table = vec![vec![0; places.len()]; places.len()];
    for (from, start) in places.iter().enumerate() {
        for (to, end) in places.iter().enumerate().filter(|&(to, _)| to != from) {
            let Some(length) = distances[from][to] else {
                bail!("the distance from {start} to {end} is missing");
            };
            table[from][to] = length;
        }
    }
    Ok(table)
}

#[day(9, part = 1, answer = 194)]
#[example(answer = 37)]
fn shortest(distances: &[Vec<i64>]) -> i64 {
    let mut costs = distances.to_vec();
    for row in &mut costs {
        row.push(0);
    }
    costs.push(vec![0; distances.len() + 1]);
    cheapest_round_trip(&costs)
}

#[day(9, part = 2, answer = 786)]
#[example(answer = 96)]
fn longest(distances: &[Vec<i64>]) -> i64 {
    let negated = |row: &Vec<i64>| row.iter().map(|length| -length).collect();
    let negative: Vec<Vec<i64>> = distances.iter().map(negated).collect();
    -shortest(&negative)
}
