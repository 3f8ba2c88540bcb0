//! Where the amphipods are, and how they move.

use std::hash::{Hash, Hasher};

use super::places::Places;

pub const KINDS: usize = 4;
/// The place in the hallway that is in front of each room.
pub const DOORS: [usize; KINDS] = [2, 4, 6, 8];

/// From 0 for A to 3 for D. It is also the number of the amphipod's own room.
pub type Kind = usize;

/// An amphipod that is in its room for good plays no further part, and is left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Burrow<'a> {
    /// For each kind, where in the hallway it waits.
    pub waiting: [Places; KINDS],
    /// For each room, who must still leave it, from the top down.
    pub leavers: [&'a [Kind]; KINDS],
}

impl<'a> Burrow<'a> {
    pub fn new(leavers: &'a [Vec<Kind>; KINDS]) -> Self {
        Self { waiting: [Places::NONE; KINDS], leavers: leavers.each_ref().map(Vec::as_slice) }
    }

    pub fn is_organised(&self) -> bool {
        self.occupied().is_empty() && (0..KINDS).all(|room| self.is_ready(room))
    }

    /// Whether a room's own kind may go in.
    pub fn is_ready(&self, room: usize) -> bool {
        self.leavers[room].is_empty()
    }

    /// The empty stretch of hallway around a door.
    pub fn stretch_at(&self, door: usize) -> Places {
        self.occupied().gap_around(door)
    }

    /// The top amphipod of a room goes to wait at a spot.
    pub fn come_out(&mut self, room: usize, spot: usize) {
        if let Some(&kind) = self.leavers[room].split_off_first() {
            self.waiting[kind].insert(spot);
        }
    }

    /// Sends everyone who can go to their own room there. Each may clear the way for others.
    pub fn settle(&mut self) {
        while self.settle_from_hallway() || self.settle_from_rooms() {}
    }

    /// Tells whether anyone went.
    fn settle_from_hallway(&mut self) -> bool {
        let mut has_moved = false;
        for (kind, door) in DOORS.into_iter().enumerate() {
            if !self.is_ready(kind) {
                continue;
            }
            for spot in self.waiting[kind].spots() {
                let on_the_way = self.occupied() & Places::between(spot, door);
                if on_the_way == Places::only(spot) {
                    self.waiting[kind].remove(spot);
                    has_moved = true;
                }
            }
        }
        has_moved
    }

    /// The same for those who can go straight from one room to another.
    fn settle_from_rooms(&mut self) -> bool {
        let mut has_moved = false;
        for (room, door) in DOORS.into_iter().enumerate() {
            if let [kind, below @ ..] = self.leavers[room]
                && self.is_ready(*kind)
                && (self.occupied() & Places::between(door, DOORS[*kind])).is_empty()
            {
                self.leavers[room] = below;
                has_moved = true;
            }
        }
        has_moved
    }

    fn occupied(&self) -> Places {
        let [a, b, c, d] = self.waiting;
        a | b | c | d
    }
}

/// A room empties in a fixed order, so it is enough to hash how many are left in it.
impl Hash for Burrow<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.waiting.hash(hasher);
        for leavers in self.leavers {
            leavers.len().hash(hasher);
        }
    }
}
