//! What several days check of a map.

use aoc_core::prelude::*;

/// The map, if a wall of `#` runs all round it.
///
/// A solver can then step from any open tile to its neighbours without asking whether they are on the map.
pub fn walled(map: Grid<u8>) -> Result<Grid<u8>> {
    if let Some(gap) = map.border().find(|&at| map[at] != b'#') {
        bail!("the outer wall has a gap in row {}, column {}", gap.y + 1, gap.x + 1);
    }
    Ok(map)
}
