//! Amphipod: every amphipod that is out of place must climb out, cross to its own room and climb in,
//! which costs the same in any plan. Plans differ only in their detours, to wait at a spot that is not
//! on the way. So search for the cheapest detours, and send an amphipod home as soon as it can go.

mod reference;

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::set_bits;
use itertools::Itertools;
use pathfinding::prelude::dijkstra;

/// From 0 for A to 3 for D. It is also the number of the amphipod's own room.
type Kind = usize;
type Row = [Kind; 4];

const ENERGY: [usize; 4] = [1, 10, 100, 1000];
const DOORS: [usize; 4] = [2, 4, 6, 8];
const SPOTS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];
const FOLDED: [Row; 2] = [[3, 2, 1, 0], [3, 1, 0, 2]];

#[input]
fn rows(text: &str) -> Result<[Row; 2]> {
    let rows: [Row; 2] = parse!(text,
        "#############\n#...........#\n###{top:row}###\n #{bottom:row}#\n #########" => [top, bottom],
        row = "{a:kind}#{b:kind}#{c:kind}#{d:kind}" => [a, b, c, d],
        kind = one_of("A" => 0, "B" => 1, "C" => 2, "D" => 3))?;
    let kinds = rows.into_iter().flatten().sorted();
    ensure!(kinds.eq([0, 0, 1, 1, 2, 2, 3, 3]), "a burrow has two amphipods of each type");
    Ok(rows)
}

#[day(23, part = 1, answer = 14448)]
#[example(answer = 5446)]
fn folded(rows: &[Row; 2]) -> Result<usize> {
    least_energy(rows)
}

#[day(23, part = 2, answer = 56140)]
#[example(answer = 30148)]
fn unfolded(&[top, bottom]: &[Row; 2]) -> Result<usize> {
    least_energy(&[top, FOLDED[0], FOLDED[1], bottom])
}

/// For each room, those who must leave it, from the deepest up.
type Leavers = [Vec<Kind>; 4];

fn least_energy(rows: &[Row]) -> Result<usize> {
    let leavers: Leavers = std::array::from_fn(|room| {
        rows.iter().rev().map(|row| row[room]).skip_while(|&kind| kind == room).collect()
    });
    let mut certain = 0;
    for (room, kinds) in leavers.iter().enumerate() {
        // Each place that is left is also filled.
        for (&kind, depth) in kinds.iter().rev().zip(1..) {
            certain += (depth + crossing(room, kind)) * ENERGY[kind] + depth * ENERGY[room];
        }
    }
    let start = Burrow { hallway: 0, to_leave: leavers.each_ref().map(|kinds| kinds.len() as u8) };
    let plan =
        dijkstra(&start, |burrow| burrow.moves(&leavers), |&burrow| burrow == Burrow::default());
    Ok(certain + plan.ok_or("these amphipods cannot be organised")?.1)
}

/// The fewest steps in the hallway. One who leaves its own room must step aside and back.
fn crossing(room: usize, kind: Kind) -> usize {
    DOORS[room].abs_diff(DOORS[kind]).max(2)
}

/// Those who are home play no further part.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Burrow {
    /// Four bits a cell, one for each kind.
    hallway: u64,
    to_leave: [u8; 4],
}

impl Burrow {
    fn leavers(self, room: usize, leavers: &Leavers) -> &[Kind] {
        &leavers[room][..self.to_leave[room].into()]
    }

    /// The stretch of empty hallway in front of a room.
    fn free(self, room: usize) -> Range<usize> {
        let left = self.hallway & cells(0, DOORS[room]);
        let first = left.checked_ilog2().map_or(0, |bit| bit / 4 + 1);
        first as usize..(self.hallway ^ left).trailing_zeros() as usize / 4
    }

    /// Each way for an amphipod to come out and wait, with the cost of its detour.
    fn moves(self, leavers: &Leavers) -> Vec<(Self, usize)> {
        let mut moves = Vec::with_capacity(16);
        for (room, door) in DOORS.into_iter().enumerate() {
            let Some(&kind) = self.leavers(room, leavers).last() else { continue };
            let free = self.free(room);
            for spot in SPOTS.into_iter().filter(|spot| free.contains(spot)) {
                let mut next = self;
                next.hallway |= 1 << (4 * spot + kind);
                next.to_leave[room] -= 1;
                if next.is_deadlock(spot, kind, leavers) {
                    continue;
                }
                let next = next.settled(leavers);
                if next.can_empty_a_room(leavers) {
                    let steps = door.abs_diff(spot) + spot.abs_diff(DOORS[kind]);
                    moves.push((next, (steps - crossing(room, kind)) * ENERGY[kind]));
                }
            }
        }
        moves
    }

    /// After all who can go home have gone, from the hallway or straight from another room.
    fn settled(mut self, leavers: &Leavers) -> Self {
        let before = self;
        for bit in set_bits(self.hallway) {
            let (spot, kind) = (bit / 4, bit % 4);
            if self.to_leave[kind] == 0 && self.hallway & cells(spot, DOORS[kind]) == 1 << bit {
                self.hallway ^= 1 << bit;
            }
        }
        for (room, door) in DOORS.into_iter().enumerate() {
            if let Some(&kind) = self.leavers(room, leavers).last()
                && self.to_leave[kind] == 0
                && self.hallway & cells(door, DOORS[kind]) == 0
            {
                self.to_leave[room] -= 1;
            }
        }
        if self == before { self } else { self.settled(leavers) }
    }

    /// The hallway only fills up until some room is emptied, so the spots near one door must be enough.
    fn can_empty_a_room(self, leavers: &Leavers) -> bool {
        let fits = |room: usize| {
            let free = self.free(room);
            let must_wait =
                |&&kind: &&Kind| self.to_leave[kind] > 0 || !free.contains(&DOORS[kind]);
            let waiting = self.leavers(room, leavers).iter().filter(must_wait).count();
            waiting <= SPOTS.iter().filter(|spot| free.contains(spot)).count()
        };
        self == Self::default() || (0..4).any(|room| self.to_leave[room] > 0 && fits(room))
    }

    /// An amphipod at a spot blocks the hallway until it goes home. Those who must pass it the other way
    /// cannot stand between it and its door, and need spots beyond that door, even those still in its room.
    fn is_deadlock(self, spot: usize, kind: Kind, leavers: &Leavers) -> bool {
        let door = DOORS[kind];
        let is_behind = |other: Kind| (DOORS[other] < spot) == (spot < door);
        let behind = (0..4).map(|other| u64::from(is_behind(other)) << other).sum::<u64>();
        // Their bits, in every cell.
        let held_up = self.hallway & (behind * 0x111_1111_1111);
        let (end, spots) = if spot < door { (10, 5 - kind) } else { (0, 2 + kind) };
        let in_room = self.leavers(kind, leavers).iter().filter(|&&other| is_behind(other)).count();
        held_up & cells(spot, door) != 0
            || (held_up & cells(door, end)).count_ones() as usize + in_room > spots
    }
}

/// The bits of the hallway's cells from one to another, both included.
fn cells(from: usize, to: usize) -> u64 {
    (16 << (4 * from.max(to))) - (1 << (4 * from.min(to)))
}
