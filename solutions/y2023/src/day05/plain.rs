//! Follows single seeds through the maps.

use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Almanac, Map};

#[day(5, part = 1, variant = "plain", input = super)]
fn single_seeds(Almanac { seeds, maps }: &Almanac) -> Option<i64> {
    seeds.iter().map(|&seed| follow(seed, maps).location).min()
}

#[day(5, part = 2, variant = "plain", input = super)]
fn seed_ranges(Almanac { seeds, maps }: &Almanac) -> Option<i64> {
    let mut locations = Vec::new();
    for (&start, &length) in seeds.iter().tuples() {
        let mut seed = start;
        while seed < start + length {
            let route = follow(seed, maps);
            locations.push(route.location);
            // The other seeds on this route end up higher.
            seed += route.seeds.min(length);
        }
    }
    locations.into_iter().min()
}

struct Route {
    location: i64,
    /// How many seeds, from this one on, take the same lines of the maps.
    seeds: i64,
}

fn follow(seed: i64, maps: &[Map]) -> Route {
    let mut number = seed;
    let mut seeds = i64::MAX;
    for map in maps {
        let edges = map.iter().flat_map(|shift| [shift.source.start, shift.source.end]);
        if let Some(next_edge) = edges.filter(|&edge| edge > number).min() {
            seeds = seeds.min(next_edge - number);
        }
        if let Some(shift) = map.iter().find(|shift| shift.source.contains(&number)) {
            number += shift.offset;
        }
    }
    Route { location: number, seeds }
}
