//! Printing Department: count each roll's neighbours once. Removing a roll lowers the counts around it,
//! and a roll joins the queue at the moment when its count falls below four.

mod reference;
mod show;

use aoc_core::prelude::*;

const CROWDED: u8 = 4;
/// The count on bare floor, which eight removals cannot bring down to `CROWDED`.
const FLOOR: u8 = 100;

/// 1 for a roll. With a margin of floor, every roll has eight neighbours.
#[input]
fn rolls(text: &str) -> Result<Grid<u8>> {
    Ok(parse!(text, grid(one_of("@" => 1, "." => 0)))?.padded(1, 0))
}

#[day(4, answer = (1438, 8148))]
#[example(answer = (5, 9))]
fn removable(rolls: &Grid<u8>) -> (usize, usize) {
    let (at_once, removed) = remove_all(rolls);
    (at_once, removed.len())
}

/// How many rolls can be reached at once, and the cells of all that can be removed, in order.
fn remove_all(rolls: &Grid<u8>) -> (usize, Vec<usize>) {
    let (cells, width) = (rolls.cells(), rolls.width());
    // The neighbours of a cell, as seen from the one above and to the left of it.
    let around = [0, 1, 2, width, width + 2, 2 * width, 2 * width + 1, 2 * width + 2];
    let mut counts: Vec<u8> = cells.iter().map(|roll| FLOOR * (1 - roll)).collect();
    for offset in around {
        let pairs = counts[width + 1..].iter_mut().zip(&cells[offset..]);
        pairs.for_each(|(count, roll)| *count = count.saturating_add(*roll));
    }

    // Every cell is written to the queue, and kept only if the end moves on: no branch to mispredict.
    let (mut queue, mut end) = (vec![0; cells.len()], 0);
    for (cell, &count) in counts.iter().enumerate() {
        queue[end] = cell;
        end += usize::from(count < CROWDED);
    }
    let (at_once, mut next) = (end, 0);
    while next < end {
        let corner = queue[next] - width - 1;
        for cell in around.map(|offset| corner + offset) {
            queue[end] = cell;
            end += usize::from(counts[cell] == CROWDED);
            counts[cell] -= 1;
        }
        next += 1;
    }
    queue.truncate(end);
    (at_once, queue)
}
