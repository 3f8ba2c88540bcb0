//! Amphipod: every amphipod that is out of place must climb out, cross to its own room and climb in,
//! which costs the same in any plan. Plans differ only in their detours, to wait at a spot that is not
//! on the way. So search for the cheapest detours, and send an amphipod home as soon as it can go.

mod reference;

use aoc_core::prelude::*;
use aoc_core::set_bits;
use itertools::Itertools;
use pathfinding::prelude::dijkstra;

/// From 0 for A to 3 for D. It is also the number of the amphipod's own room.
type Kind = usize;
type Row = [Kind; 4];

const ENERGY: [usize; 4] = [1, 10, 100, 1000];
const DOORS: [usize; 4] = [2, 4, 6, 8];
/// A cell has four bits, one for each kind. These are the first bits of the cells to wait in.
const SPOTS: u64 = 0x110_1010_1011;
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

fn least_energy(rows: &[Row]) -> Result<usize> {
    let (mut start, mut certain) = (Burrow::default(), 0);
    for room in 0..4 {
        let leavers = rows.iter().rposition(|row| row[room] != room).map_or(0, |last| last + 1);
        for (place, kind) in rows[..leavers].iter().map(|row| row[room]).enumerate() {
            start.rooms |= 1 << (16 * room + 4 * place + kind);
            // Each place that is left is also filled.
            let depth = place + 1;
            certain += (depth + crossing(room, kind)) * ENERGY[kind] + depth * ENERGY[room];
        }
    }
    let plan = dijkstra(&start, |burrow| burrow.moves(), |&burrow| burrow == Burrow::default());
    Ok(certain + plan.ok_or("these amphipods cannot be organised")?.1)
}

/// The fewest steps in the hallway. One who leaves its own room must step aside and back.
fn crossing(room: usize, kind: Kind) -> usize {
    DOORS[room].abs_diff(DOORS[kind]).max(2)
}

/// Those who are home play no further part.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Burrow {
    hallway: u64,
    /// Four cells for each room, from the top down, with those who must still leave it.
    rooms: u64,
}

impl Burrow {
    fn leavers(self, room: usize) -> u64 {
        self.rooms & cells(4 * room, 4 * room + 3)
    }

    /// The bit of the next to leave a room, and its kind.
    fn top(self, room: usize) -> Option<(u64, Kind)> {
        set_bits(self.leavers(room)).next().map(|bit| (1 << bit, bit % 4))
    }

    /// The stretch of empty hallway in front of a room.
    fn free(self, room: usize) -> u64 {
        let left = self.hallway & cells(0, DOORS[room]);
        let first = left.checked_ilog2().map_or(0, |bit| bit / 4 + 1);
        cells(first as usize, (self.hallway ^ left).trailing_zeros() as usize / 4 - 1)
    }

    /// Each way for an amphipod to come out and wait, with the cost of its detour.
    fn moves(self) -> Vec<(Self, usize)> {
        let mut moves = Vec::with_capacity(16);
        for (room, door) in DOORS.into_iter().enumerate() {
            let Some((top, kind)) = self.top(room) else { continue };
            for spot in set_bits(SPOTS & self.free(room)).map(|bit| bit / 4) {
                let hallway = self.hallway | 1 << (4 * spot + kind);
                let next = Self { hallway, rooms: self.rooms ^ top };
                if !next.is_deadlock(spot, kind)
                    && let next = next.settled()
                    && next.can_empty_a_room()
                {
                    let steps = door.abs_diff(spot) + spot.abs_diff(DOORS[kind]);
                    moves.push((next, (steps - crossing(room, kind)) * ENERGY[kind]));
                }
            }
        }
        moves
    }

    /// After all who can go home have gone, from the hallway or straight from another room.
    fn settled(mut self) -> Self {
        let (before, expected) = (self, kinds(|kind| self.leavers(kind) == 0));
        for bit in set_bits(self.hallway & expected) {
            if self.hallway & cells(bit / 4, DOORS[bit % 4]) == 1 << bit {
                self.hallway ^= 1 << bit;
            }
        }
        for (room, door) in DOORS.into_iter().enumerate() {
            if let Some((top, kind)) = self.top(room)
                && top & expected != 0
                && self.hallway & cells(door, DOORS[kind]) == 0
            {
                self.rooms ^= top;
            }
        }
        if self == before { self } else { self.settled() }
    }

    /// The hallway only fills up until some room is emptied, so the spots near one door must be enough.
    fn can_empty_a_room(self) -> bool {
        let fits = |room: usize| {
            let free = self.free(room);
            let waiting =
                kinds(|kind| (self.leavers(kind) != 0) | (free >> (4 * DOORS[kind]) & 1 == 0));
            (self.leavers(room) & waiting).count_ones() <= (SPOTS & free).count_ones()
        };
        self == Self::default() || (0..4).any(|room| self.leavers(room) != 0 && fits(room))
    }

    /// An amphipod at a spot blocks the hallway until it goes home. Those who must pass it the other way
    /// cannot stand between it and its door, and need spots beyond that door, even those still in its room.
    fn is_deadlock(self, spot: usize, kind: Kind) -> bool {
        let door = DOORS[kind];
        let behind = kinds(|other| (DOORS[other] < spot) == (spot < door));
        let beyond = cells(door, if spot < door { 10 } else { 0 });
        let (held_up, in_room) = (self.hallway & behind, self.leavers(kind) & behind);
        held_up & cells(spot, door) != 0
            || (held_up & beyond).count_ones() + in_room.count_ones()
                > (SPOTS & beyond).count_ones()
    }
}

/// The bits of some kinds, in every cell.
fn kinds(is_chosen: impl Fn(Kind) -> bool) -> u64 {
    (0..4).fold(0, |bits, kind| bits | u64::from(is_chosen(kind)) << kind) * (u64::MAX / 15)
}

/// The bits of the cells from one to another, both included.
fn cells(from: usize, to: usize) -> u64 {
    u64::MAX << (4 * from.min(to)) & u64::MAX >> (60 - 4 * from.max(to))
}
