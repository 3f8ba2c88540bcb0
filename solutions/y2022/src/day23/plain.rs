//! Unstable Diffusion, elf by elf.

use aoc_core::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

#[day(23, part = 1, variant = "plain", with(rounds = 10))]
fn empty_ground(text: &str, rounds: usize) -> Result<i64> {
    let elves = (0..rounds).fold(elves(text)?, |elves, round| after_round(&elves, round));
    let size = Bounds::of(elves.iter().copied()).ok_or("there are no elves")?.size();
    Ok(size.x * size.y - elves.len() as i64)
}

#[day(23, part = 2, variant = "plain")]
fn first_still_round(text: &str) -> Result<usize> {
    let mut elves = elves(text)?;
    let mut rounds = 0;
    loop {
        let next = after_round(&elves, rounds);
        rounds += 1;
        if next == elves {
            return Ok(rounds);
        }
        elves = next;
    }
}

fn elves(text: &str) -> Result<FxHashSet<Point>> {
    let scan: Grid<u8> = parse!(text, grid)?;
    Ok(scan.find_all(b'#').collect())
}

fn after_round(elves: &FxHashSet<Point>, round: usize) -> FxHashSet<Point> {
    let mut ways = [Compass::North, Compass::South, Compass::West, Compass::East];
    ways.rotate_left(round % 4);
    let mut proposers: FxHashMap<Point, Vec<Point>> = FxHashMap::default();
    for &elf in elves {
        let is_free = |way: Compass| !elves.contains(&(elf + way));
        let is_clear =
            |&way: &Compass| [way.turn_left(), way, way.turn_right()].into_iter().all(is_free);
        let is_alone = Compass::ALL.into_iter().all(is_free);
        if !is_alone && let Some(way) = ways.into_iter().find(is_clear) {
            proposers.entry(elf + way).or_default().push(elf);
        }
    }
    let mut next = elves.clone();
    for (target, proposers) in proposers {
        if let [elf] = proposers[..] {
            next.remove(&elf);
            next.insert(target);
        }
    }
    next
}
