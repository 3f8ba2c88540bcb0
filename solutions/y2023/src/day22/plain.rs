//! Takes out each brick in turn, and lets all the others settle again.

use std::collections::HashMap;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::iproduct;

use super::Brick;

#[day(22, variant = "plain", input = super)]
fn safe_and_falling(mut bricks: Vec<Brick>) -> Result<(usize, usize)> {
    limit(bricks.len(), 5000, "bricks")?;
    settle(&mut bricks);
    bricks.sort_by_key(|brick| brick.low.z);
    let mut safe = 0;
    let mut falls = 0;
    for gone in 0..bricks.len() {
        let mut others = bricks.clone();
        others.remove(gone);
        match settle(&mut others) {
            0 => safe += 1,
            moved => falls += moved,
        }
    }
    Ok((safe, falls))
}

/// Gives how many of the bricks, which are listed from the ground up, have moved.
fn settle(bricks: &mut [Brick]) -> usize {
    let mut heights = HashMap::new();
    let mut moved = 0;
    for Brick { low, high } in bricks {
        let columns = iproduct!(low.x..=high.x, low.y..=high.y);
        let floor = columns.clone().filter_map(|column| heights.get(&column)).max().unwrap_or(&0);
        let drop = low.z - 1 - floor;
        if drop > 0 {
            low.z -= drop;
            high.z -= drop;
            moved += 1;
        }
        heights.extend(columns.map(|column| (column, high.z)));
    }
    moved
}
