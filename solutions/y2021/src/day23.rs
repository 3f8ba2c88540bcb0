//! Amphipod: sort four kinds of amphipod into their own rooms, for the least energy. A step costs 1,
//! 10, 100 or 1000, by kind. One that comes out may wait at one spot of the hallway, though not at a
//! door, and then moves only into its own room, once no other kind is left in there. Nobody can pass
//! anybody. Part 2 puts two more rows into the rooms.
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8 9 10     the places of the hallway
//! . . _ . _ . _ . _ . .      spots to wait at, and doors
//!     A   B   C   D          the rooms
//! ```
//!
//! This is a search for a cheapest path, in which a state is the whole burrow (`plain.rs` does just
//! that). Three thoughts make the search much smaller.
//!
//! 1. Most of the energy is the same in every plan. Whoever has to leave a room must climb out, cross
//!    to its own door and climb in. Plans differ only in their detours. To go from door 4 to door 8,
//!    waiting at 5 or 7 costs nothing more, and waiting at 1 costs six steps: three there and three
//!    back. So add up the certain energy first, and search for the cheapest detours.
//! 2. Going into one's own room is no detour and blocks nobody, so everyone does so as soon as they can.
//!    The only choice left is who comes out next to wait, and where. That is in [`burrow`].
//! 3. Many burrows can never be finished, long before the moves run out. [`dead_ends`] spots them.

mod burrow;
mod dead_ends;
mod inputs;
mod places;
mod plain;

use aoc_core::prelude::*;
use itertools::Itertools;
use pathfinding::prelude::dijkstra;

use burrow::{Burrow, DOORS, KINDS, Kind};

/// The amphipods at one depth of the four rooms.
type Row = [Kind; KINDS];

const A: Kind = 0;
const B: Kind = 1;
const C: Kind = 2;
const D: Kind = 3;

const ENERGY: [usize; KINDS] = [1, 10, 100, 1000];
/// The rows that part 2 adds.
const FOLDED: [Row; 2] = [[D, C, B, A], [D, B, A, C]];

#[input]
fn rows(text: &str) -> Result<[Row; 2]> {
    let rows: [Row; 2] = parse!(text,
        " #############\n #...........#\n ###{top:row}###\n #{bottom:row}#\n #########" => [top, bottom],
        row = "{a:kind}#{b:kind}#{c:kind}#{d:kind}" => [a, b, c, d],
        kind = one_of("A" => A, "B" => B, "C" => C, "D" => D))?;
    let kinds = rows.into_iter().flatten().sorted();
    ensure!(kinds.eq([A, A, B, B, C, C, D, D]), "a burrow has two amphipods of each type");
    Ok(rows)
}

#[day(23, part = 1, answer = 18038)]
#[example(answer = 5446)]
fn folded(rows: &[Row; 2]) -> Result<usize> {
    least_energy(rows)
}

#[day(23, part = 2, answer = 50510)]
#[example(answer = 30148)]
fn unfolded(&[top, bottom]: &[Row; 2]) -> Result<usize> {
    least_energy(&[top, FOLDED[0], FOLDED[1], bottom])
}

fn least_energy(rows: &[Row]) -> Result<usize> {
    let leavers: [Vec<Kind>; KINDS] = std::array::from_fn(|room| leavers(rows, room));
    let start = Burrow::new(&leavers);
    let plan = dijkstra(&start, moves, Burrow::is_organised);
    let (_burrows, detours) = plan.ok_or("these amphipods cannot be organised")?;
    Ok(certain_energy(&leavers) + detours)
}

/// Who has to leave a room, from the top down: all but those of its own kind at the very bottom.
fn leavers(rows: &[Row], room: usize) -> Vec<Kind> {
    let mut kinds = rows.iter().map(|row| row[room]).collect_vec();
    while kinds.last() == Some(&room) {
        kinds.pop();
    }
    kinds
}

/// The energy that every plan takes.
fn certain_energy(leavers: &[Vec<Kind>; KINDS]) -> usize {
    let mut energy = 0;
    for (room, kinds) in leavers.iter().enumerate() {
        for (&kind, depth) in kinds.iter().zip(1..) {
            // This one climbs out, and crosses to its own door.
            energy += (depth + crossing(room, kind)) * ENERGY[kind];
            // Later, one of the room's own kind climbs down to the place that this one has left.
            energy += depth * ENERGY[room];
        }
    }
    energy
}

/// The fewest steps in the hallway. One who leaves its own room must step aside and back.
fn crossing(room: usize, kind: Kind) -> usize {
    if room == kind { 2 } else { DOORS[room].abs_diff(DOORS[kind]) }
}

/// Each way for an amphipod to come out and wait, with the energy of its detour. Everyone who can then
/// go to their own room does so, as part of the same move.
fn moves<'a>(burrow: &Burrow<'a>) -> Vec<(Burrow<'a>, usize)> {
    // Room for the usual number of moves, so that the list seldom has to grow.
    let mut moves = Vec::with_capacity(16);
    for (room, door) in DOORS.into_iter().enumerate() {
        let Some(&kind) = burrow.leavers[room].first() else { continue };
        for spot in burrow.stretch_at(door).spots() {
            let mut next = *burrow;
            next.come_out(room, spot);
            if dead_ends::is_deadlock(&next, kind, spot) {
                continue;
            }
            next.settle();
            if next.is_organised() || dead_ends::can_empty_a_room(&next) {
                let steps = door.abs_diff(spot) + spot.abs_diff(DOORS[kind]);
                let detour = steps - crossing(room, kind);
                moves.push((next, detour * ENERGY[kind]));
            }
        }
    }
    moves
}
