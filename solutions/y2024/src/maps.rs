//! What several days check of a map.

use aoc_core::prelude::*;

/// The map, if it has nothing but these symbols.
pub fn made_of(map: Grid<u8>, symbols: &str) -> Result<Grid<u8>> {
    let mut is_known = [false; 256];
    symbols.bytes().for_each(|symbol| is_known[usize::from(symbol)] = true);
    if let Some(index) = map.cells().iter().position(|&cell| !is_known[usize::from(cell)]) {
        let (symbol, at) = (char::from(map.cells()[index]), map.point_of(index));
        bail!("row {}, column {} has {symbol:?}, not one of {symbols}", at.y + 1, at.x + 1);
    }
    Ok(map)
}

/// The map, if a wall runs all round it.
pub fn walled(map: Grid<u8>) -> Result<Grid<u8>> {
    ensure!(map.border().all(|at| map[at] == b'#'), "the outer wall has a gap");
    Ok(map)
}
