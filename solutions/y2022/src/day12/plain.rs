//! Hill Climbing Algorithm: spread uphill from the starts, a step at a time, until E is reached.

use std::collections::HashSet;

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(12, part = 1, variant = "plain")]
fn from_the_start(text: &str) -> Result<u32> {
    Ok(fewest_steps(&parse!(text, grid)?, b"S").ok_or("no path")?)
}

#[day(12, part = 2, variant = "plain")]
fn from_the_best_start(text: &str) -> Result<u32> {
    Ok(fewest_steps(&parse!(text, grid)?, b"Sa").ok_or("no path")?)
}

/// The fewest steps to E from any square whose letter is in `starts`.
pub fn fewest_steps(map: &Grid<u8>, starts: &[u8]) -> Option<u32> {
    let elevation = |square: Point| match map[square] {
        b'S' => i32::from(b'a'),
        b'E' => i32::from(b'z'),
        letter => i32::from(letter),
    };
    let mut front = map.points().filter(|&square| starts.contains(&map[square])).collect_vec();
    let mut seen: HashSet<Point> = front.iter().copied().collect();
    let mut steps = 0;
    while !front.iter().any(|&square| map[square] == b'E') {
        let moves = front.iter().flat_map(|&from| map.neighbours(from).map(move |to| (from, to)));
        let allowed = moves.filter(|&(from, to)| elevation(to) - elevation(from) <= 1);
        front = allowed.map(|(_, to)| to).filter(|&to| seen.insert(to)).collect();
        if front.is_empty() {
            return None;
        }
        steps += 1;
    }
    Some(steps)
}
