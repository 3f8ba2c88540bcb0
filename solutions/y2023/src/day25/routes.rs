//! Finds routes that share no wire, from a component to any that is done (the Ford-Fulkerson method).
//!
//! A route that is found first may block two better ones. So a later route may go against an earlier
//! one on a wire. The two then cancel there and swap their tails, and neither uses that wire:
//!
//! ```text
//! first    s → a → b → t          together    s → a → t
//! second   s → b → a → t                      s → b → t
//! ```
//!
//! The routes of earlier components are never cleared. They start and end among the done ones, so
//! to a later search they are round trips, which it can cancel in the same way.

use std::collections::VecDeque;

use super::wiring::{Lane, Wiring};

pub struct Routes<'a> {
    wiring: &'a Wiring,
    /// How many more routes each lane can take: 1 at first, 0 once used, and 2 against a route.
    room: Vec<u8>,
    is_done: Vec<bool>,
    is_next_to_done: Vec<bool>,
    /// What the last search found.
    reached: Vec<Visit>,
    is_reached: Vec<bool>,
    /// The places in `reached` that the search has yet to go on from.
    pending: VecDeque<usize>,
}

#[derive(Clone, Copy)]
struct Visit {
    component: usize,
    /// The place in `reached` of the visit before, and the lane from there. The start has none.
    came_by: Option<(usize, Lane)>,
}

impl<'a> Routes<'a> {
    pub fn new(wiring: &'a Wiring) -> Self {
        let lanes = wiring.iter().map(|lanes| lanes.len()).sum();
        Self {
            wiring,
            room: vec![1; lanes],
            is_done: vec![false; wiring.len()],
            is_next_to_done: vec![false; wiring.len()],
            reached: Vec::new(),
            is_reached: vec![false; wiring.len()],
            pending: VecDeque::new(),
        }
    }

    pub fn mark_done(&mut self, component: usize) {
        self.is_done[component] = true;
        for lane in &self.wiring[component] {
            self.is_next_to_done[lane.to] = true;
        }
    }

    pub fn is_next_to_done(&self, component: usize) -> bool {
        self.is_next_to_done[component]
    }

    /// Takes routes from `start` until there are `most` or no more, and tells how many.
    pub fn take_up_to(&mut self, most: usize, start: usize) -> usize {
        for taken in 0..most {
            let Some(mut visit) = self.search(start) else { return taken };
            while let Some((before, lane)) = visit.came_by {
                self.room[lane.number] -= 1;
                self.room[lane.opposite()] += 1;
                visit = self.reached[before];
            }
        }
        most
    }

    /// Whether there is room for one more route from `start`.
    pub fn has_route(&mut self, start: usize) -> bool {
        self.is_done[start] || self.search(start).is_some()
    }

    /// How many components the last search reached.
    pub fn last_reached(&self) -> usize {
        self.reached.len()
    }

    /// The components that are one wire away from those.
    pub fn beyond_last_reached(&self) -> Vec<usize> {
        let lanes = self.reached.iter().flat_map(|visit| &self.wiring[visit.component]);
        lanes.map(|lane| lane.to).filter(|&component| !self.is_reached[component]).collect()
    }

    /// The last visit of a free route from `start` to any component that is done.
    fn search(&mut self, start: usize) -> Option<Visit> {
        for visit in self.reached.drain(..) {
            self.is_reached[visit.component] = false;
        }
        self.pending.clear();
        self.reach(Visit { component: start, came_by: None });

        while let Some(place) = self.pending.pop_front() {
            for &lane in &self.wiring[self.reached[place].component] {
                if self.room[lane.number] == 0 || self.is_reached[lane.to] {
                    continue;
                }
                let visit = Visit { component: lane.to, came_by: Some((place, lane)) };
                if self.is_done[lane.to] {
                    return Some(visit);
                }
                self.reach(visit);
            }
        }
        None
    }

    #[inline]
    fn reach(&mut self, visit: Visit) {
        // Any route will do, so go on first from where one is likely to end at once.
        if self.is_next_to_done[visit.component] {
            self.pending.push_front(self.reached.len());
        } else {
            self.pending.push_back(self.reached.len());
        }
        self.is_reached[visit.component] = true;
        self.reached.push(visit);
    }
}
