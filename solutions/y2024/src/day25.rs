//! Code Chronicle: a schematic is a set of filled cells, kept in the bits of one number. A key fits
//! a lock if they share no cell.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

const PINS: usize = 5;
const FULL_ROW: u64 = (1 << PINS) - 1;

#[input]
fn locks_and_keys(text: &str) -> Result<(Vec<u64>, Vec<u64>)> {
    let schematics = parse!(text, sections(grid(byte_of("#."))))?;
    ensure!(schematics.iter().map(Grid::size).all_equal(), "the schematics differ in size");
    let (mut locks, mut keys) = (Vec::new(), Vec::new());
    for (schematic, number) in schematics.iter().zip(1..) {
        let cells = schematic.cells();
        let is_sized = schematic.width() == PINS && schematic.height() <= 12;
        ensure!(is_sized, "a schematic has five columns and up to 12 rows");

        // The top row has the lowest bits. A key is the shape that a lock leaves empty.
        let filled = cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == b'#'));
        let empty = !filled & ((1 << cells.len()) - 1);
        let hangs =
            |pins: u64| (pins << PINS | FULL_ROW) & pins == pins && pins & FULL_ROW == FULL_ROW;
        let is_lock = |pins: u64| hangs(pins) && pins >> (cells.len() - PINS) == 0;
        ensure!(
            is_lock(filled) || is_lock(empty),
            "schematic {number} is neither a lock nor a key"
        );
        if is_lock(filled) { locks.push(filled) } else { keys.push(filled) }
    }
    Ok((locks, keys))
}

#[day(25, part = 1, answer = 4093)]
#[example(answer = 3)]
fn fitting_pairs((locks, keys): &(Vec<u64>, Vec<u64>)) -> usize {
    locks.iter().map(|lock| keys.iter().filter(|&key| lock & key == 0).count()).sum()
}
