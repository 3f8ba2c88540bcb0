//! Keeps a set of bugs, and lets each tell its neighbours.

use aoc_core::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// A tile, counted from the middle, and its level.
type Bug = (Point, i64);

#[day(24, part = 1, variant = "plain", input = super)]
fn first_repeat(area: &Grid<bool>) -> u64 {
    let mut seen = Vec::new();
    let mut area = area.clone();
    while !seen.contains(&area) {
        seen.push(area.clone());
        area = Grid::from_fn(5, 5, |at| {
            lives(area[at], area.neighbours(at).filter(|&side| area[side]).count())
        });
    }
    area.find_all(true).map(|at| 1 << (5 * at.y + at.x)).sum()
}

#[day(24, part = 2, variant = "plain", input = super, with(minutes = 200))]
fn bugs(area: &Grid<bool>, minutes: usize) -> Result<usize> {
    aoc_core::limit(minutes, 1000, "minutes")?;
    let mut bugs: FxHashSet<Bug> =
        area.find_all(true).map(|at| (at - Point::new(2, 2), 0)).collect();
    for _ in 0..minutes {
        let mut counts: FxHashMap<Bug, usize> = FxHashMap::default();
        let mut tell = |tile: Bug| *counts.entry(tile).or_default() += 1;
        for &(at, level) in &bugs {
            for way in Direction::ALL {
                match (at + way).chebyshev(Point::ORIGIN) {
                    0 => (-2..=2)
                        .for_each(|along| tell((way * -2 + way.turn_left() * along, level + 1))),
                    3 => tell((way.step(), level - 1)),
                    _ => tell((at + way, level)),
                }
            }
        }
        bugs = counts
            .into_iter()
            .filter(|(tile, count)| lives(bugs.contains(tile), *count))
            .map(|(tile, _)| tile)
            .collect();
    }
    Ok(bugs.len())
}

fn lives(has_bug: bool, neighbours: usize) -> bool {
    neighbours == 1 || (neighbours == 2 && !has_bug)
}
