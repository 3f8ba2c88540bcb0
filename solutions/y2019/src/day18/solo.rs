//! The fewest steps for one robot, if the keys beyond its reach were all held already.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::routes::Route;
use super::{ALL_KEYS, MOST_MOVES, Places};

pub struct Solo<'a> {
    routes: &'a [Vec<Route>],
    known: FxHashMap<(u32, Places), Option<u32>>,
    moves: usize,
}

impl<'a> Solo<'a> {
    pub fn new(routes: &'a [Vec<Route>]) -> Self {
        Self { routes, known: FxHashMap::default(), moves: 0 }
    }

    /// From this place, for all keys that are not held. `None` if it cannot be done.
    pub fn steps(&mut self, place: usize, held: Places) -> Result<Option<u32>> {
        if held == ALL_KEYS {
            return Ok(Some(0));
        }
        if let Some(&steps) = self.known.get(&(place as u32, held)) {
            return Ok(steps);
        }
        let mut best = None;
        let routes = &self.routes[place];
        for route in routes.iter().filter(|route| route.is_open(held)) {
            self.moves += 1;
            if let Some(rest) = self.steps(route.end(), held | route.key)? {
                let steps = route.steps + rest;
                best = Some(steps.min(best.unwrap_or(steps)));
            }
        }
        // Looking a route over is far cheaper than taking it.
        self.moves += routes.len() / 32;
        limit(self.moves, MOST_MOVES, "moves from key to key")?;
        self.known.insert((place as u32, held), best);
        Ok(best)
    }
}
