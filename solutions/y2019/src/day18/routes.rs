//! The ways from each key or entrance to each key.
//!
//! Where the vault has loops, one way is not enough:
//!
//! ```text
//!     #######     From a to b is 4 steps for one who holds c,
//!     #a.C.b#     and 8 steps for anyone.
//!     #.###.#
//!     #.....#     So a way is dropped only if another is no longer, and needs no more.
//!     #######
//! ```
//!
//! A key on the way counts as needed too. Whoever lacks it picks it up, and that is two moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{KEYS, Places};

const MOST_LANDMARKS: usize = 1_000;
const MOST_WORK: usize = 100_000_000;

pub struct Route {
    pub key: Places,
    pub needs: Places,
    pub steps: u32,
}

impl Route {
    /// Whether all that it needs is held, and its key is not.
    pub fn is_open(&self, held: Places) -> bool {
        held & (self.needs | self.key) == self.needs
    }

    /// The place of its key.
    pub fn end(&self) -> usize {
        self.key.trailing_zeros() as usize
    }
}

/// A corridor to the landmark with this number, past no other.
struct Link {
    to: usize,
    steps: u32,
}

/// The routes from each of the 26 keys, and then from each entrance.
pub fn from_each_place(vault: &Grid<u8>) -> Result<Vec<Vec<Route>>> {
    // A wall all round saves asking whether a step leaves the map.
    let vault = vault.padded(1, b'#');
    let tiles = vault.cells();
    let landmarks: Vec<usize> =
        (0..tiles.len()).filter(|&tile| !b"#.".contains(&tiles[tile])).collect();
    limit(landmarks.len(), MOST_LANDMARKS, "keys and doors")?;
    let symbols: Vec<u8> = landmarks.iter().map(|&tile| tiles[tile]).collect();
    let mut work = 0;
    let links = links(&vault, &landmarks, &mut work)?;

    let mut routes: Vec<Vec<Route>> = (0..KEYS).map(|_| Vec::new()).collect();
    for (start, &symbol) in symbols.iter().enumerate() {
        match symbol {
            b'a'..=b'z' => {
                routes[usize::from(symbol - b'a')] =
                    routes_from(start, &symbols, &links, &mut work)?
            }
            b'@' => routes.push(routes_from(start, &symbols, &links, &mut work)?),
            _ => {}
        }
    }
    Ok(routes)
}

/// A breadth-first search from each landmark, which stops at the others.
fn links(vault: &Grid<u8>, landmarks: &[usize], work: &mut usize) -> Result<Vec<Vec<Link>>> {
    let tiles = vault.cells();
    let width = vault.width();
    let mut last_visitor = vec![usize::MAX; tiles.len()];
    let mut queue = VecDeque::new();
    let mut links = Vec::new();
    for &start in landmarks {
        let mut found = Vec::new();
        last_visitor[start] = start;
        queue.push_back((start, 0));
        while let Some((tile, steps)) = queue.pop_front() {
            *work += 1;
            for next in [tile - width, tile - 1, tile + 1, tile + width] {
                if tiles[next] == b'#' || last_visitor[next] == start {
                    continue;
                }
                last_visitor[next] = start;
                if tiles[next] == b'.' {
                    queue.push_back((next, steps + 1));
                } else {
                    found.push(Link {
                        to: landmarks.partition_point(|&other| other < next),
                        steps: steps + 1,
                    });
                }
            }
        }
        limit(*work, MOST_WORK, "steps in finding routes")?;
        links.push(found);
    }
    Ok(links)
}

/// Dijkstra's search, which may come to a landmark again if it needs something else that time.
fn routes_from(
    start: usize,
    symbols: &[u8],
    links: &[Vec<Link>],
    work: &mut usize,
) -> Result<Vec<Route>> {
    let mut arrivals: Vec<Vec<Places>> = vec![Vec::new(); symbols.len()];
    let is_beaten =
        |earlier: &[Places], needs: Places| earlier.iter().any(|other| other & !needs == 0);
    let mut routes = Vec::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, start))]);
    while let Some(Reverse((steps, needs, at))) = queue.pop() {
        if is_beaten(&arrivals[at], needs) {
            continue;
        }
        arrivals[at].push(needs);
        let key = match symbols[at] {
            b'@' => 0,
            letter => 1 << (letter.to_ascii_lowercase() - b'a'),
        };
        // A key behind its own door is of no use that way.
        if symbols[at].is_ascii_lowercase() && at != start && needs & key == 0 {
            routes.push(Route { key, needs, steps });
        }
        for link in &links[at] {
            *work += 10 + arrivals[link.to].len();
            if !is_beaten(&arrivals[link.to], needs | key) {
                queue.push(Reverse((steps + link.steps, needs | key, link.to)));
            }
        }
        limit(*work, MOST_WORK, "steps in finding routes")?;
    }
    Ok(routes)
}
