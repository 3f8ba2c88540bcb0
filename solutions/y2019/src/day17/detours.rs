//! Looks for a routine when the straight route will not do: one that turns at a crossing, or goes back the way it came.
//!
//! Routes are too many to list, so the functions are written while the robot moves. Between calls, it either calls a
//! function that it has, or starts a new one, which then grows by a leg at a time. A leg is a turn and a run up to a
//! corner, a junction or a dead end. Routes that seldom go over the same stretch again are tried first.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::routine::{FUNCTIONS, MOST_CALLS, Move, Routine, fits_a_line};
use super::{Robot, is_scaffold};

const TURNS: [&[Move]; 4] = [&[], &[Move::Left], &[Move::Right], &[Move::Right, Move::Right]];
const MOST_MOVES: usize = 300_000_000;

pub fn routine(view: &Grid<u8>, robot: Robot) -> Result<Routine> {
    let mut search = Search {
        view,
        routine: Routine::default(),
        trail: Vec::new(),
        visits: view.map(|_| 0),
        unvisited: view.points().filter(|&at| is_scaffold(view, at)).count(),
        repeats: 0,
        most_repeats: 0,
        needed_more_repeats: true,
        moves: 0,
    };
    search.visit(robot.at);
    while search.needed_more_repeats {
        search.needed_more_repeats = false;
        if search.finishes(robot) {
            return Ok(search.routine);
        }
        limit(search.moves, MOST_MOVES, "moves in search of a route that fits in three functions")?;
        search.most_repeats = 2 * search.most_repeats + 2;
    }
    bail!("no route from corner to corner visits all the scaffolding and fits in three functions")
}

fn is_junction(view: &Grid<u8>, at: Point) -> bool {
    at.neighbours().into_iter().filter(|&side| is_scaffold(view, side)).count() > 2
}

struct Search<'a> {
    view: &'a Grid<u8>,
    routine: Routine,
    /// Where the robot has been, in order.
    trail: Vec<Point>,
    /// How often each square is in the trail.
    visits: Grid<u32>,
    unvisited: usize,
    /// The steps of the trail that led to a visited square, other than a junction.
    repeats: usize,
    most_repeats: usize,
    needed_more_repeats: bool,
    /// The work so far.
    moves: usize,
}

impl Search<'_> {
    /// Whether more calls can visit the rest. If so, they are left in the routine.
    fn finishes(&mut self, robot: Robot) -> bool {
        if self.unvisited == 0 {
            return true;
        }
        if self.routine.calls.len() == MOST_CALLS || self.moves > MOST_MOVES {
            return false;
        }
        let known = self.routine.functions.len();
        for function in 0..known {
            self.routine.calls.push(function);
            let moves = self.routine.functions[function].clone();
            if self.after(&moves, robot, Self::finishes) {
                return true;
            }
            self.routine.calls.pop();
        }
        if known < FUNCTIONS {
            self.routine.calls.push(known);
            self.routine.functions.push(Vec::new());
            if self.finishes_with_a_leg(robot) {
                return true;
            }
            self.routine.functions.pop();
            self.routine.calls.pop();
        }
        false
    }

    /// The same, when the newest function is still being written, and gets at least one more leg.
    fn finishes_with_a_leg(&mut self, robot: Robot) -> bool {
        let newest = self.routine.functions.len() - 1;
        let length = self.routine.functions[newest].len();
        // Within a function, a leg with no turn would only lengthen the one before.
        for leg in self.legs(robot).iter().filter(|leg| length == 0 || leg[0] != Move::Forward) {
            self.routine.functions[newest].extend(leg);
            if fits_a_line(&self.routine.functions[newest])
                && self.after(leg, robot, |search, robot| {
                    search.finishes(robot) || search.finishes_with_a_leg(robot)
                })
            {
                return true;
            }
            self.routine.functions[newest].truncate(length);
        }
        false
    }

    /// None, once the search has given up.
    fn legs(&mut self, start: Robot) -> Vec<Vec<Move>> {
        let mut legs = Vec::new();
        for turn in TURNS {
            let mut robot = turn.iter().fold(start, |robot, &turn| robot.after(turn));
            let mut leg = turn.to_vec();
            while self.moves <= MOST_MOVES && robot.can_go(self.view, Move::Forward) {
                robot = robot.after(Move::Forward);
                leg.push(Move::Forward);
                self.moves += 1;
                let can_go = |way| robot.can_go(self.view, way);
                if can_go(Move::Left) || can_go(Move::Right) || !can_go(Move::Forward) {
                    self.moves += leg.len();
                    legs.push(leg.clone());
                }
            }
        }
        legs
    }

    /// Makes the moves, if it can, and then tries `go_on`. If that fails, it takes them back.
    fn after(
        &mut self,
        moves: &[Move],
        robot: Robot,
        go_on: impl FnOnce(&mut Self, Robot) -> bool,
    ) -> bool {
        let steps = self.trail.len();
        self.moves += moves.len();
        if self.follow(moves, robot).is_some_and(|robot| go_on(self, robot)) {
            return true;
        }
        for at in self.trail.drain(steps..) {
            self.visits[at] -= 1;
            if self.visits[at] == 0 {
                self.unvisited += 1;
            } else if !is_junction(self.view, at) {
                self.repeats -= 1;
            }
        }
        false
    }

    /// `None` if the robot falls off, or repeats too many squares.
    fn follow(&mut self, moves: &[Move], mut robot: Robot) -> Option<Robot> {
        for &next in moves {
            robot = robot.after(next);
            if !is_scaffold(self.view, robot.at) {
                return None;
            }
            if next == Move::Forward {
                self.visit(robot.at);
            }
            if self.repeats > self.most_repeats {
                self.needed_more_repeats = true;
                return None;
            }
        }
        Some(robot)
    }

    fn visit(&mut self, at: Point) {
        if self.visits[at] == 0 {
            self.unvisited -= 1;
        } else if !is_junction(self.view, at) {
            self.repeats += 1;
        }
        self.visits[at] += 1;
        self.trail.push(at);
    }
}
