//! Searches the map afresh for every robot in every state.

use aoc_core::prelude::*;
use aoc_core::{Paths, limit};

const MOST_TILES_SEARCHED: usize = 300_000_000;

#[day(18, part = 1, variant = "plain", input = super)]
#[ignore = "slow without optimisation"]
fn alone(vault: &Grid<u8>) -> Result<u64> {
    vault.find_only(b'@')?;
    fewest_steps(vault)
}

#[day(18, part = 2, variant = "plain", input = super)]
#[ignore = "slow without optimisation"]
fn with_four_robots(vault: &Grid<u8>) -> Result<u64> {
    fewest_steps(&super::split(vault)?)
}

fn fewest_steps(vault: &Grid<u8>) -> Result<u64> {
    let keys: Vec<Point> = vault.points().filter(|&at| vault[at].is_ascii_lowercase()).collect();
    let bit = |letter: u8| 1_u32 << (letter.to_ascii_lowercase() - b'a');
    let mut searched = 0;
    let moves = |(robots, held): &(Vec<Point>, u32)| {
        let mut moves = Vec::new();
        searched += robots.len() * (vault.cells().len() + 2000);
        if searched > MOST_TILES_SEARCHED {
            return moves;
        }
        let is_held = |at: Point| held & bit(vault[at]) != 0;
        let can_step = |from: Point, to: Point| {
            let stops_for_key = vault[from].is_ascii_lowercase() && !is_held(from);
            let is_locked = vault[to].is_ascii_uppercase() && !is_held(to);
            vault[to] != b'#' && !stops_for_key && !is_locked
        };
        for (robot, &start) in robots.iter().enumerate() {
            let distances = vault.distances([start], can_step);
            for &key in keys.iter().filter(|&&key| !is_held(key)) {
                let Some(steps) = distances[key] else { continue };
                let mut robots = robots.clone();
                robots[robot] = key;
                moves.push(((robots, held | bit(vault[key])), u64::from(steps)));
            }
        }
        moves
    };
    let start = (vault.find_all(b'@').collect(), 0);
    let cost =
        Paths::search([start], moves, |(_, held)| held.count_ones() as usize == keys.len()).cost();
    limit(searched, MOST_TILES_SEARCHED, "tiles searched")?;
    Ok(cost.ok_or("some keys cannot be reached")?)
}
