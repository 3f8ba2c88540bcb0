//! The rules word for word: one search for the goal, another back from it for the step, and every power in turn.

use aoc_core::{limit, prelude::*};

const MOST_SQUARES: usize = 100_000_000;

#[derive(Clone, Copy, PartialEq)]
struct Unit {
    at: Point,
    side: u8,
    hit_points: i64,
}

struct Ending {
    outcome: i64,
    elves: usize,
}

/// The nearest of the `goals` by open squares, and of those the first in reading order.
fn nearest(map: &Grid<u8>, from: Point, goals: &[Point]) -> Option<Point> {
    let mut unseen = map.clone();
    unseen[from] = b'#';
    let mut layer = vec![from];
    while !layer.is_empty() {
        let found = goals.iter().filter(|&&goal| map[goal] == b'.' && unseen[goal] != b'.');
        if let Some(&goal) = found.min_by_key(|goal| goal.reading_order()) {
            return Some(goal);
        }
        for at in std::mem::take(&mut layer) {
            for next in at.neighbours() {
                if unseen[next] == b'.' {
                    unseen[next] = b'#';
                    layer.push(next);
                }
            }
        }
    }
    None
}

fn fight(cave: &Grid<u8>, elf_power: i64, squares: &mut usize) -> Result<Option<Ending>> {
    let mut map = cave.clone();
    let taken = cave.iter().filter(|(_, cell)| cell.is_ascii_alphabetic());
    let mut units = Vec::from_iter(taken.map(|(at, &side)| Unit { at, side, hit_points: 200 }));
    let mut rounds = 0;
    loop {
        units.sort_by_key(|unit| unit.at.reading_order());
        let before = units.clone();
        for turn in 0..units.len() {
            let Unit { mut at, side, hit_points } = units[turn];
            if hit_points == 0 {
                continue;
            }
            let is_enemy =
                |&other: &usize| units[other].side != side && units[other].hit_points > 0;
            let enemies = Vec::from_iter((0..units.len()).filter(is_enemy));
            if enemies.is_empty() {
                let outcome = rounds * units.iter().map(|unit| unit.hit_points).sum::<i64>();
                return Ok(Some(Ending { outcome, elves: map.count(b'E') }));
            }

            let in_range = Vec::from_iter(enemies.iter().flat_map(|&it| units[it].at.neighbours()));
            if !in_range.contains(&at) {
                *squares += map.cells().len();
                limit(*squares, MOST_SQUARES, "squares to search")?;
                let goal = nearest(&map, at, &in_range);
                if let Some(step) = goal.and_then(|goal| nearest(&map, goal, &at.neighbours())) {
                    map.swap(at, step);
                    at = step;
                    units[turn].at = step;
                }
            }

            let targets = enemies.into_iter().filter(|&it| units[it].at.taxicab(at) == 1);
            let weakest =
                targets.min_by_key(|&it| (units[it].hit_points, units[it].at.reading_order()));
            if let Some(weakest) = weakest {
                let target = &mut units[weakest];
                let power = if side == b'E' { elf_power } else { 3 };
                target.hit_points = (target.hit_points - power).max(0);
                if target.hit_points == 0 {
                    map[target.at] = b'.';
                }
            }
        }
        let has_lost_an_elf = units.iter().any(|unit| unit.side == b'E' && unit.hit_points == 0);
        if units == before || (elf_power > 3 && has_lost_an_elf) {
            return Ok(None);
        }
        rounds += 1;
    }
}

#[day(15, part = 1, variant = "plain", input = super)]
fn outcome(cave: &Grid<u8>) -> Result<i64> {
    Ok(fight(cave, 3, &mut 0)?.ok_or("the battle never ends")?.outcome)
}

#[day(15, part = 2, variant = "plain", input = super)]
fn outcome_without_losses(cave: &Grid<u8>) -> Result<i64> {
    let mut squares = 0;
    for power in 4..=200 {
        if let Some(ending) = fight(cave, power, &mut squares)?
            && ending.elves == cave.count(b'E')
        {
            return Ok(ending.outcome);
        }
    }
    bail!("at no power do the elves win without a loss")
}
