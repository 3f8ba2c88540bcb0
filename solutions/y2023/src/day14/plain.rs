//! Rolls every rock in every tilt, until the platform is as it was before.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const SPINS: usize = 1_000_000_000;

#[day(14, part = 1, variant = "plain")]
fn tilted_north(text: &str) -> Result<i64> {
    let platform = parse!(text, grid)?;
    Ok(load(&tilt_north(platform)))
}

#[day(14, part = 2, variant = "plain")]
fn spun(text: &str) -> Result<i64> {
    let mut platform = parse!(text, grid)?;
    let mut seen_after = FxHashMap::default();
    let mut loads = Vec::new();
    loop {
        let spins = loads.len();
        if let Some(first) = seen_after.insert(platform.clone(), spins) {
            let lap = spins - first;
            return Ok(loads[first + (SPINS - first) % lap]);
        }
        loads.push(load(&platform));
        limit(spins * platform.cells().len(), 100_000_000, "cells times spins")?;
        // A turn to the right brings the west side to the top.
        for _ in 0..4 {
            platform = tilt_north(platform).turn_right();
        }
    }
}

fn tilt_north(mut platform: Grid<u8>) -> Grid<u8> {
    for mut rock in Vec::from_iter(platform.find_all(b'O')) {
        while platform.get(rock + Direction::Up) == Some(&b'.') {
            platform.swap(rock, rock + Direction::Up);
            rock += Direction::Up;
        }
    }
    platform
}

fn load(platform: &Grid<u8>) -> i64 {
    platform.find_all(b'O').map(|rock| platform.size().y - rock.y).sum()
}
