//! Printing Department. A forklift can take a roll of paper that has fewer than four rolls in the eight cells
//! around it. Part 1 counts the rolls that can go at once, and part 2 all that can go in the end.
//!
//! Taking a roll never blocks another, so the order does not matter, and no roll needs a second look. Count
//! each one's neighbours once. Taking a roll lowers the counts around it, and a roll joins the queue at the
//! moment when its count drops from four to three.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;

const ROLL: u8 = 1;
const FLOOR: u8 = 0;

/// A roll with so many neighbours is out of reach.
const CROWDED: u8 = 4;
/// The count of bare floor starts here, so that it never comes down to `CROWDED`.
const NEVER_FREE: u8 = 100;

/// With a margin of floor, every roll has eight cells around it.
#[input]
fn rolls(text: &str) -> Result<Grid<u8>> {
    let rolls = parse!(text, grid(one_of("@" => ROLL, "." => FLOOR)))?;
    Ok(rolls.padded(1, FLOOR))
}

#[day(4, answer = (1428, 8234))]
#[example(answer = (5, 9))]
fn removable(rolls: &Grid<u8>) -> (usize, usize) {
    let removal = remove_all(rolls);
    (removal.at_once, removal.order.len())
}

struct Removal {
    /// How many rolls can be reached before any is taken.
    at_once: usize,
    /// All the rolls that go, as places in `Grid::cells`.
    order: Vec<usize>,
}

fn remove_all(rolls: &Grid<u8>) -> Removal {
    let mut counts = count_neighbours(rolls);
    let mut queue: Vec<usize> = (0..counts.len()).filter(|&cell| counts[cell] < CROWDED).collect();
    let at_once = queue.len();

    // Nothing leaves the queue, so in the end it lists all that were taken.
    let mut taken = 0;
    while let Some(&roll) = queue.get(taken) {
        taken += 1;
        for neighbour in around(roll, rolls.width()) {
            if counts[neighbour] == CROWDED {
                queue.push(neighbour);
            }
            counts[neighbour] -= 1;
        }
    }
    Removal { at_once, order: queue }
}

/// For each roll, how many rolls are around it.
fn count_neighbours(rolls: &Grid<u8>) -> Vec<u8> {
    let cells = rolls.cells();
    let mut counts = rolls.map(|&cell| if cell == ROLL { 0 } else { NEVER_FREE }).into_cells();
    // Add the whole grid to the counts eight times, shifted by one step in each direction. The compiler does
    // that for many cells at a time, which it would not with an overflow check.
    let first = rolls.index_of(Point::new(1, 1));
    for neighbour in around(first, rolls.width()) {
        for (count, &roll) in counts[first..].iter_mut().zip(&cells[neighbour..]) {
            *count = count.saturating_add(roll);
        }
    }
    counts
}

fn around(cell: usize, width: usize) -> [usize; 8] {
    let above = cell - width;
    let below = cell + width;
    [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
}
