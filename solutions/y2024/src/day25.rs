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
        let (cells, rows) = (schematic.cells(), schematic.height());
        ensure!(schematic.width() == PINS && rows <= 12, "a schematic is 5 wide and up to 12 high");
        let filled = cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == b'#'));
        let empty = !filled & ((1 << cells.len()) - 1);
        // A key is the shape that some lock leaves empty.
        match (is_lock(filled, rows), is_lock(empty, rows)) {
            (true, _) => locks.push(filled),
            (_, true) => keys.push(filled),
            _ => bail!("schematic {number} is neither a lock nor a key"),
        }
    }
    Ok((locks, keys))
}

/// Whether the top row, in the lowest bits, is full, the rest hangs from it, and the last is empty.
fn is_lock(cells: u64, rows: usize) -> bool {
    let hangs = (cells >> PINS) & !cells == 0;
    cells & FULL_ROW == FULL_ROW && hangs && cells >> (PINS * (rows - 1)) == 0
}

#[day(25, part = 1, answer = 4093)]
#[example(answer = 3)]
fn fitting_pairs((locks, keys): &(Vec<u64>, Vec<u64>)) -> usize {
    locks.iter().map(|lock| keys.iter().filter(|&key| lock & key == 0).count()).sum()
}
