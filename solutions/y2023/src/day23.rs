//! A Long Walk
//!
//! The answer is the length of the longest hike through a forest, from the top row to the bottom
//! one, that is on no tile twice. In part 1 a slope can only be left downhill. In part 2 slopes are
//! like any other path.
//!
//! No quick method is known for the longest path in a graph. But the map is mostly corridors with
//! no choice in them, so `trails.rs` shrinks it to a few dozen junctions and the lengths between.
//!
//! With slopes there are only hundreds of hikes, and the `Hiker` in this file tries them all, by
//! backtracking. Without slopes there are over a million. The `Hiker` can try those too, and that is
//! all it takes to solve part 2. But `pairings.rs` has a far faster method, which is used if it fits.
//!
//! Both take exponential time on open ground, where every tile is a junction, so both have a limit.

mod inputs;
mod pairings;
mod plain;
mod trails;

use aoc_core::limit;
use aoc_core::prelude::*;

use trails::{START, Trails};

/// How often the search through all hikes may arrive at a junction.
const MOST_VISITS: usize = 20_000_000;

#[input]
fn trails(text: &str) -> Result<Trails> {
    Trails::of(&parse!(text, grid(byte_of("#.^v<>")))?)
}

#[day(23, part = 1, answer = 874, with(is_icy = true))]
#[example(answer = 21)]
#[day(23, part = 2, answer = 2618, with(is_icy = false))]
#[example(answer = 29)]
fn longest_hike(trails: &Trails, is_icy: bool) -> Result<u32> {
    let mut corridors = trails.corridors.iter().flatten();
    let slopes_matter = is_icy && corridors.any(|way| !way.allows_forth || !way.allows_back);
    let longest = if !slopes_matter && pairings::is_narrow_enough(trails) {
        pairings::longest_hike(trails)?
    } else {
        Hiker::new(trails, is_icy).longest_from(START)?
    };
    Ok(longest.ok_or("the slopes leave no way to the bottom row")?)
}

#[derive(Clone, Copy)]
struct Exit {
    to: usize,
    steps: u32,
}

/// A depth-first search through all hikes.
struct Hiker {
    /// For each junction, the corridors by which one may leave it.
    exits: Vec<Vec<Exit>>,
    goal: usize,
    is_on_hike: Vec<bool>,
    visits: usize,
}

impl Hiker {
    fn new(trails: &Trails, is_icy: bool) -> Self {
        let junctions = trails.corridors.len();
        let mut exits = vec![Vec::new(); junctions];
        for (from, corridors) in trails.corridors.iter().enumerate() {
            for corridor in corridors {
                if corridor.allows_forth || !is_icy {
                    exits[from].push(Exit { to: corridor.to, steps: corridor.steps });
                }
                if corridor.allows_back || !is_icy {
                    exits[corridor.to].push(Exit { to: from, steps: corridor.steps });
                }
            }
        }
        Self { exits, goal: trails.goal, is_on_hike: vec![false; junctions], visits: 0 }
    }

    /// The most steps from here to the goal that keep off the hike so far, if there is a way.
    fn longest_from(&mut self, junction: usize) -> Result<Option<u32>> {
        if junction == self.goal {
            return Ok(Some(0));
        }
        self.visits += 1;
        limit(self.visits, MOST_VISITS, "visits to junctions")?;

        let mut longest = None;
        self.is_on_hike[junction] = true;
        for exit in 0..self.exits[junction].len() {
            let Exit { to, steps } = self.exits[junction][exit];
            if !self.is_on_hike[to]
                && let Some(rest) = self.longest_from(to)?
            {
                longest = longest.max(Some(steps + rest));
            }
        }
        self.is_on_hike[junction] = false;
        Ok(longest)
    }
}
