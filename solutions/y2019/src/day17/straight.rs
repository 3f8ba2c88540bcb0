//! Splits the route that goes straight over every crossing into calls of three functions.
//!
//! What is left of the route has to start with a known function, or else with a new one. That leaves few choices, and
//! a depth-first search tries them all.

use aoc_core::prelude::*;

use super::routine::{FUNCTIONS, MOST_CALLS, Move, Routine, fits_a_line};
use super::{Robot, is_scaffold};

/// A real route has about 300.
const MOST_MOVES: usize = 10_000;
/// The search gives up after so many tries.
const MOST_TRIES: usize = 500_000;

/// `None` if that route misses some scaffolding, or is not found to fit.
pub fn routine(view: &Grid<u8>, robot: Robot) -> Option<Routine> {
    let route = route(view, robot)?;
    // Real functions end just before a turn. Cutting anywhere else is the slower, second try.
    for cuts_anywhere in [false, true] {
        let mut search =
            Search { cuts_anywhere, functions: Vec::new(), calls: Vec::new(), tries: 0 };
        if search.covers(&route) {
            let functions = search.functions.into_iter().map(Vec::from).collect();
            return Some(Routine { calls: search.calls, functions });
        }
    }
    None
}

/// Goes straight on wherever it can, until it has been everywhere.
fn route(view: &Grid<u8>, mut robot: Robot) -> Option<Vec<Move>> {
    let mut is_visited = view.map(|_| false);
    is_visited[robot.at] = true;
    let mut unvisited = view.points().filter(|&at| is_scaffold(view, at)).count() - 1;
    let mut route = Vec::new();
    while unvisited > 0 && route.len() < MOST_MOVES {
        let mut ways = [Move::Forward, Move::Left, Move::Right].into_iter();
        let next = match ways.find(|&way| robot.can_go(view, way)) {
            Some(way) => way,
            // At the start, the only way may be behind the robot.
            None if route.is_empty() => Move::Right,
            None => return None,
        };
        route.push(next);
        robot = robot.after(next);
        if !is_visited[robot.at] {
            is_visited[robot.at] = true;
            unvisited -= 1;
        }
    }
    (unvisited == 0).then_some(route)
}

struct Search<'a> {
    cuts_anywhere: bool,
    functions: Vec<&'a [Move]>,
    calls: Vec<usize>,
    tries: usize,
}

impl<'a> Search<'a> {
    fn covers(&mut self, rest: &'a [Move]) -> bool {
        self.tries += 1;
        if rest.is_empty() {
            return true;
        }
        if self.calls.len() == MOST_CALLS || self.tries > MOST_TRIES {
            return false;
        }
        if (0..self.functions.len()).any(|function| self.covers_after(function, rest)) {
            return true;
        }
        if self.functions.len() == FUNCTIONS {
            return false;
        }
        for length in 1..=rest.len() {
            if !self.cuts_anywhere && rest.get(length) == Some(&Move::Forward) {
                continue;
            }
            if !fits_a_line(&rest[..length]) {
                break;
            }
            self.functions.push(&rest[..length]);
            if self.covers_after(self.functions.len() - 1, rest) {
                return true;
            }
            self.functions.pop();
        }
        false
    }

    /// Whether the rest can be covered, starting with a call of this function.
    fn covers_after(&mut self, function: usize, rest: &'a [Move]) -> bool {
        let Some(rest) = rest.strip_prefix(self.functions[function]) else { return false };
        self.calls.push(function);
        let is_covered = self.covers(rest);
        if !is_covered {
            self.calls.pop();
        }
        is_covered
    }
}
