//! Smoke Basin: caves in which every location drains to one low point.

use std::collections::VecDeque;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{RIDGE, basins};

/// A location that the basin of a low point is about to take.
struct Claim {
    at: Point,
    low: Point,
    height: u8,
}

#[generator(9, seed = 1)]
fn cave(rng: &mut Rng, scale: f64) -> String {
    let rows = scaled(100, scale.sqrt(), 4);
    // Real caves are square.
    let slack = if scale < 1.0 { 1 } else { 0 };
    let columns = rows + rng.range(0..=slack);
    loop {
        let heights = grow_basins(rng, columns, rows);
        if basins(&heights).len() >= 3 {
            return format!("{}\n", heights.map(|height| b'0' + height));
        }
    }
}

/// Basins grow from scattered low points, and leave a ridge where they would touch.
fn grow_basins(rng: &mut Rng, columns: usize, rows: usize) -> Grid<u8> {
    let mut heights = Grid::new(columns, rows, RIDGE);
    let mut owners = Grid::new(columns, rows, None);
    let mut lows = Vec::from_iter(heights.points());
    rng.shuffle(&mut lows);
    lows.truncate((columns * rows / 40).max(4));

    let mut claims = VecDeque::new();
    for low in lows {
        claims.push_back(Claim { at: low, low, height: rng.range(0..=3) });
    }
    while let Some(Claim { at, low, height }) = claims.pop_front() {
        let meets_another = owners.neighbours(at).any(|to| owners[to].is_some_and(|it| it != low));
        if height >= RIDGE || owners[at].is_some() || meets_another {
            continue;
        }
        owners[at] = Some(low);
        heights[at] = height;
        for next in heights.neighbours(at) {
            let rise = if rng.chance(0.15) { 2 } else { 1 };
            claims.push_back(Claim { at: next, low, height: height + rise });
        }
    }
    heights
}

unusual_inputs!(
    9,
    [
        Unusual::new("4").gives(1, 5).refused(2, "fewer than three"),
        Unusual::new("1\n2\n9\n0\n9\n5\n4\n5").gives(1, 8).gives(2, 6),
        Unusual::new("1219090").gives(1, 6).refused(2, "2 low points"),
        Unusual::new("119090").gives(1, 2).refused(2, "0 low points"),
    ]
);
