//! Code Chronicle: a lock's pins hang from the top of its schematic, and a key's teeth rise from
//! the bottom. How many pairs of a lock and a key fit together without overlapping?
//!
//! There is no need to measure pins and teeth: a key fits if no cell is filled in both schematics.
//! A schematic has only 35 cells, so the set of its filled cells fits in the bits of one number,
//! and `&` gives the cells that two sets share.
//!
//! ```text
//!     lock      key       lock & key
//!     #####     .....     .....
//!     #.##.     .#.#.     ...#.       They overlap, so this key does not fit.
//!     .....     #####     .....
//! ```

mod inputs;

use aoc_core::{limit, prelude::*};

const PINS: usize = 5;
/// The rows whose cells fit in 64 bits.
const MOST_ROWS: usize = 12;
const MOST_PAIRS: usize = 2_000_000_000;

/// A set of cells, with a bit for each.
type Cells = u64;

struct Schematics {
    locks: Vec<Cells>,
    keys: Vec<Cells>,
}

#[input]
fn schematics(text: &str) -> Result<Schematics> {
    let drawings = parse!(text, sections(grid(byte_of("#."))))?;
    let mut locks = Vec::new();
    let mut keys = Vec::new();
    for (drawing, nth) in drawings.iter().zip(1..) {
        ensure!(drawing.width() == PINS, "schematic {nth} is not {PINS} wide");
        ensure!(drawing.size() == drawings[0].size(), "schematics 1 and {nth} differ in size");
        limit(drawing.height(), MOST_ROWS, "rows in a schematic")?;
        if hangs_from_top(drawing, b'#') {
            locks.push(filled_cells(drawing));
        } else if hangs_from_top(drawing, b'.') {
            // In a key, it is the empty space that hangs from the top.
            keys.push(filled_cells(drawing));
        } else {
            bail!("schematic {nth} is neither a lock nor a key");
        }
    }
    Ok(Schematics { locks, keys })
}

#[day(25, part = 1, answer = 4093)]
#[example(answer = 3)]
fn fitting_pairs(Schematics { locks, keys }: &Schematics) -> Result<usize> {
    limit(locks.len() * keys.len(), MOST_PAIRS, "pairs of a lock and a key")?;
    let keys_that_fit = |lock: &Cells| keys.iter().filter(|&key| lock & key == 0).count();
    Ok(locks.iter().map(keys_that_fit).sum())
}

/// Whether this symbol fills the top row and hangs down from it, without reaching the bottom row.
fn hangs_from_top(drawing: &Grid<u8>, symbol: u8) -> bool {
    let fills_top = drawing.row(0).iter().all(|&cell| cell == symbol);
    if !fills_top || drawing.row(drawing.height() - 1).contains(&symbol) {
        return false;
    }
    // In the list of cells, the one below is a row's length further on.
    let cells = drawing.cells();
    let mut above_and_below = cells.iter().zip(&cells[PINS..]);
    above_and_below.all(|(&above, &below)| above == symbol || below != symbol)
}

fn filled_cells(drawing: &Grid<u8>) -> Cells {
    let mut filled = 0;
    for (place, &cell) in drawing.cells().iter().enumerate() {
        if cell == b'#' {
            filled |= 1 << place;
        }
    }
    filled
}
