//! Platforms of scattered rocks, and a solver that rolls every rock in every tilt.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use rustc_hash::FxHashMap;

#[generator(14, seed = 1)]
fn platform(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 3);
    let cell = |_| match rng.range(0..100) {
        0..20 => 'O',
        20..36 => '#',
        _ => '.',
    };
    format!("{}\n", Grid::from_fn(side, side, cell))
}

#[day(14, part = 1, variant = "plain")]
fn tilted_north(text: &str) -> Result<i64> {
    Ok(load(&tilt_north(parse!(text, grid)?)))
}

#[day(14, part = 2, variant = "plain")]
fn spun(text: &str) -> Result<i64> {
    let mut platform = parse!(text, grid)?;
    let (mut seen, mut loads) = (FxHashMap::default(), Vec::new());
    loop {
        if let Some(first) = seen.insert(platform.clone(), loads.len()) {
            return Ok(loads[first + (1_000_000_000 - first) % (loads.len() - first)]);
        }
        loads.push(load(&platform));
        limit(loads.len() * platform.cells().len(), 100_000_000, "cells times spins")?;
        platform = (0..4).fold(platform, |platform, _| tilt_north(platform).turn_right());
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

unusual_inputs!(
    14,
    [
        Unusual::new("#").gives(1, 0).gives(2, 0),
        Unusual::new(".\nO\n.").gives(1, 3).gives(2, 1),
        Unusual::new("O.#O.").gives(1, 2).gives(2, 2),
        Unusual::new("OO\nOO").gives(1, 6).gives(2, 6),
    ]
);
