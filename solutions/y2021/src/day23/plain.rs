//! Amphipod: Dijkstra's search over the whole burrow, with every move that the rules allow.

use aoc_core::prelude::*;
use pathfinding::prelude::dijkstra;

use super::{FOLDED, Row};

const WIDTH: usize = 11;
const HALLWAY: usize = 0;
const ROOMS: [usize; 4] = [2, 4, 6, 8];
const SPOTS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];

/// Part 2's rooms are four deep, so there are five rows: the hallway, and then those of the rooms.
/// A cell holds the kind of its amphipod, or `EMPTY`.
type Cells = [[u8; WIDTH]; 5];
const EMPTY: u8 = u8::MAX;

#[day(23, part = 1, variant = "plain", input = super)]
fn folded(rows: &[Row; 2]) -> Result<usize> {
    least_energy(rows)
}

#[day(23, part = 2, variant = "plain", input = super)]
fn unfolded(&[top, bottom]: &[Row; 2]) -> Result<usize> {
    least_energy(&[top, FOLDED[0], FOLDED[1], bottom])
}

fn least_energy(rows: &[Row]) -> Result<usize> {
    let start = cells_of(rows);
    let goal = cells_of(&vec![[0, 1, 2, 3]; rows.len()]);
    let plan = dijkstra(&start, |cells| moves(cells, rows.len()), |cells| *cells == goal);
    let (_burrows, energy) = plan.ok_or("there is no plan")?;
    Ok(energy)
}

fn cells_of(rows: &[Row]) -> Cells {
    let mut cells = [[EMPTY; WIDTH]; 5];
    for (row, y) in rows.iter().zip(1..) {
        for (&kind, x) in row.iter().zip(ROOMS) {
            cells[y][x] = kind as u8;
        }
    }
    cells
}

fn moves(cells: &Cells, depth: usize) -> Vec<(Cells, usize)> {
    let mut moves = Vec::new();
    for x in 0..WIDTH {
        // Only the top amphipod of a column can move.
        let Some(y) = (0..=depth).find(|&y| cells[y][x] != EMPTY) else { continue };
        if y != HALLWAY {
            for spot in SPOTS {
                moves.extend(walk(cells, (x, y), (spot, HALLWAY)));
            }
            continue;
        }
        let kind = cells[y][x];
        let room = ROOMS[usize::from(kind)];
        if (1..=depth).all(|row| cells[row][room] == EMPTY || cells[row][room] == kind) {
            let deepest_free = (1..=depth).filter(|&row| cells[row][room] == EMPTY).count();
            moves.extend(walk(cells, (x, y), (room, deepest_free)));
        }
    }
    moves
}

/// The burrow after a move, and its energy. `None` if someone in the hallway is in the way.
fn walk(
    cells: &Cells,
    (x, y): (usize, usize),
    (to_x, to_y): (usize, usize),
) -> Option<(Cells, usize)> {
    let kind = cells[y][x];
    let mut next = *cells;
    next[y][x] = EMPTY;
    let way = &next[HALLWAY][x.min(to_x)..=x.max(to_x)];
    if way.iter().any(|&cell| cell != EMPTY) {
        return None;
    }
    next[to_y][to_x] = kind;
    let steps = y + x.abs_diff(to_x) + to_y;
    Some((next, steps * 10_usize.pow(kind.into())))
}
