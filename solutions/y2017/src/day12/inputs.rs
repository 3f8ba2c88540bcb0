//! Villages of programs.

use std::collections::BTreeSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// No real program has more.
const MOST_PIPES: usize = 6;

/// The programs are shuffled and cut into groups. Each lays a pipe to an earlier one of its group.
#[generator(12, seed = 1)]
fn village(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(2000, scale, 3);
    let mut ids = (0..count).collect_vec();
    rng.shuffle(&mut ids[1..]);

    let mut pipes = vec![BTreeSet::new(); count];
    let mut group_start = 0;
    for (place, &id) in ids.iter().enumerate() {
        // The group of program 0 is a large one.
        if place > count / 12 && rng.chance(0.1_f64.max(2.0 / count as f64)) {
            group_start = place;
        }
        // The first of a group is piped to itself, so that no line is empty.
        let mut other = ids[rng.range(group_start..place.max(group_start + 1))];
        if pipes[other].len() >= MOST_PIPES {
            other = ids[place - 1];
        }
        pipes[id].insert(other);
        pipes[other].insert(id);
        // A second pipe closes a loop.
        let another = ids[rng.range(group_start..=place)];
        if rng.chance(0.1) && pipes[another].len() < MOST_PIPES {
            pipes[id].insert(another);
            pipes[another].insert(id);
        }
    }
    let line = |id: usize| format!("{id} <-> {}\n", pipes[id].iter().join(", "));
    (0..count).map(line).collect()
}

unusual_inputs!(
    12,
    [
        Unusual::new("0 <-> 0").gives(1, 1).gives(2, 1),
        Unusual::new("70 <-> 0\n5 <-> 5\n0 <-> 70").gives(1, 2).gives(2, 2),
        Unusual::new("1 <-> 1").refused(1, "no program 0").gives(2, 1),
        Unusual::new("0 <-> 1\n1 <-> 1").refused(1, "lacks the pipe from 0"),
        Unusual::new("0 <-> 1").refused(1, "not defined"),
    ]
);
