//! What several days check of a map.

use aoc_core::prelude::*;

/// The map, if a wall runs all round it.
pub fn walled(map: Grid<u8>) -> Result<Grid<u8>> {
    ensure!(map.border().all(|at| map[at] == b'#'), "the outer wall has a gap");
    Ok(map)
}
