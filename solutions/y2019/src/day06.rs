//! Universal Orbit Map: count the direct and indirect orbits in a tree, and then the transfers between two of its leaves.
//!
//! A body has as many orbits as it is deep below `COM`. For the transfers, the deeper of the two ends moves inward
//! until they meet.

use aoc_core::Names;
use aoc_core::prelude::*;

mod inputs;

const COM: usize = 0;

/// The bodies, by number.
struct Map<'a> {
    names: Names<'a>,
    /// What each goes round.
    centres: Vec<usize>,
    depths: Vec<usize>,
}

#[input]
fn map(text: &str) -> Result<Map<'_>> {
    let orbits: Vec<(&str, &str)> = parse!(text, lines("{}){}"))?;
    let names = Names::defined(["COM"].into_iter().chain(orbits.iter().map(|&(_, body)| body)))?;
    let mut centres = vec![COM];
    for &(centre, _) in &orbits {
        centres.push(names.lookup(centre)?);
    }

    let mut depths = vec![0; centres.len()];
    let mut trail = Vec::new();
    for (body, &(_, name)) in (1..).zip(&orbits) {
        // Go inward to a body of known depth, and number the trail on the way back.
        let mut at = body;
        while at != COM && depths[at] == 0 {
            trail.push(at);
            if trail.len() > orbits.len() {
                return Err(Error::at(
                    name,
                    "the orbits from here run in a loop, and never reach COM",
                ));
            }
            at = centres[at];
        }
        while let Some(outer) = trail.pop() {
            depths[outer] = depths[centres[outer]] + 1;
        }
    }
    Ok(Map { names, centres, depths })
}

#[day(6, part = 1, answer = 221563)]
#[example(answer = 125)]
fn orbits(map: &Map) -> usize {
    map.depths.iter().sum()
}

#[day(6, part = 2, answer = 59)]
#[example(answer = 3)]
fn transfers(map: &Map) -> Result<usize> {
    let mut you = map.centres[map.names.get("YOU").ok_or("YOU is not on the map")?];
    let mut santa = map.centres[map.names.get("SAN").ok_or("SAN is not on the map")?];
    let mut transfers = 0;
    while you != santa {
        if map.depths[you] > map.depths[santa] {
            you = map.centres[you];
        } else {
            santa = map.centres[santa];
        }
        transfers += 1;
    }
    Ok(transfers)
}
