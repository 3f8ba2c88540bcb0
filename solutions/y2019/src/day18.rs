//! Many-Worlds Interpretation: the fewest steps to collect every key in a vault of locked doors, with one robot or four.
//!
//! Only the order of the keys matters, so `routes` first works out the ways from key to key, and what each needs.
//! A state is then the keys that are held and where the robots stand. For one robot, `solo` tries every next key
//! and remembers each state's result.
//!
//! Four robots have far more states. But a robot in a vault of its own needs at least the steps that it would need if
//! it never had to wait for the others' keys. That estimate is nearly always exact, so an A* search that is led by it
//! goes almost straight to the end.
//!
//! Nothing is assumed of the map: it may have loops, and the robots may share ground. A door with no key stays shut,
//! and a key opens every door of its letter. Part 2 takes a map that has four entrances as it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::prelude::*;
use aoc_core::{limit, set_bits};
use rustc_hash::FxHashMap;

use routes::Route;
use solo::Solo;

mod inputs;
mod plain;
mod routes;
mod show;
mod solo;

/// The keys are places 0 to 25, and the entrances come after them.
const KEYS: usize = 26;
const ALL_KEYS: Places = (1 << KEYS) - 1;
const MOST_TILES: usize = 1_000_000;
const MOST_MOVES: usize = 12_000_000;
const MOST_STATES: usize = 2_000_000;

/// A bit for each place.
type Places = u32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    held: Places,
    /// The robots are all alike, so it is enough to know which places have one.
    robots: Places,
}

#[input]
fn vault(text: &str) -> Result<Grid<u8>> {
    let vault = parse!(text, grid(byte_of("#.@a-zA-Z")))?;
    limit(vault.cells().len(), MOST_TILES, "tiles")?;
    let mut keys: Vec<u8> = vault.cells().iter().copied().filter(u8::is_ascii_lowercase).collect();
    keys.sort_unstable();
    if let Some(pair) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
        bail!("there are two keys `{}`", char::from(pair[0]));
    }
    Ok(vault)
}

#[day(18, part = 1, answer = 6768)]
#[example(answer = 66)]
fn alone(vault: &Grid<u8>) -> Result<u32> {
    vault.find_only(b'@')?;
    fewest_steps(vault)
}

#[day(18, part = 2, answer = 2226)]
#[example(answer = 26)]
fn with_four_robots(vault: &Grid<u8>) -> Result<u32> {
    fewest_steps(&split(vault)?)
}

/// Walls off the entrance, and puts a new one at each of its corners.
fn split(vault: &Grid<u8>) -> Result<Grid<u8>> {
    let mut vault = vault.clone();
    if vault.count(b'@') != 4 {
        let centre = vault.find_only(b'@')?;
        for at in centre.neighbours8() {
            ensure!(vault.get(at) == Some(&b'.'), "the entrance has no open floor all round it");
            vault[at] = if at.taxicab(centre) == 2 { b'@' } else { b'#' };
        }
        vault[centre] = b'#';
    }
    Ok(vault)
}

/// For each place, the keys that the robot there has to collect. Where robots share ground, none is sure to.
fn duties(routes: &[Vec<Route>]) -> Vec<Places> {
    let mut duties = vec![0; routes.len()];
    for entrance in KEYS..routes.len() {
        let keys = routes[entrance].iter().fold(0, |keys, route| keys | route.key);
        for place in set_bits(keys.into()).chain([entrance]) {
            if duties[place] != 0 {
                return vec![0; routes.len()];
            }
            duties[place] = keys;
        }
    }
    duties
}

fn fewest_steps(vault: &Grid<u8>) -> Result<u32> {
    let routes = routes::from_each_place(vault)?;
    let duties = duties(&routes);
    let mut solo = Solo::new(&routes);
    let mut estimate = |state: State| -> Result<Option<u32>> {
        let robots = set_bits(state.robots.into());
        robots.map(|place| solo.steps(place, state.held | (ALL_KEYS & !duties[place]))).sum()
    };

    let keys = vault.cells().iter().filter(|tile| tile.is_ascii_lowercase());
    let all_keys: Places = keys.map(|key| 1 << (key - b'a')).sum();
    let start = State { held: 0, robots: (1 << routes.len()) - (1 << KEYS) };
    let mut best = FxHashMap::from_iter([(start, 0)]);
    // The lowest estimate of the whole way comes first, and of those the one that is furthest along.
    let mut queue = BinaryHeap::from([(Reverse(0), 0, start)]);
    let mut moves = 0;
    while let Some((_, steps, state)) = queue.pop() {
        if state.held == all_keys {
            return Ok(steps);
        }
        if steps > best[&state] {
            continue;
        }
        for place in set_bits(state.robots.into()) {
            moves += routes[place].len() / 32;
            for route in routes[place].iter().filter(|route| route.is_open(state.held)) {
                moves += 1;
                let robots = state.robots & !(1 << place) | route.key;
                let next = State { held: state.held | route.key, robots };
                let steps = steps + route.steps;
                if best.get(&next).is_none_or(|&known| steps < known)
                    && let Some(rest) = estimate(next)?
                {
                    best.insert(next, steps);
                    queue.push((Reverse(steps + rest), steps, next));
                }
            }
        }
        limit(moves, MOST_MOVES, "moves from key to key")?;
        limit(best.len(), MOST_STATES, "states of the robots")?;
    }
    bail!("some keys cannot be reached")
}
