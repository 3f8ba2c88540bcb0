//! Words in the block capitals that some puzzles draw, for the generators.

use aoc_core::prelude::*;

/// Letters side by side, each five columns wide with its gap.
const SHEET: [&str; 6] = [
    ".##. ###. .##. #### #### .##. #..# ..## #..# #... ###. ###. #..# #### ",
    "#..# #..# #..# #... #... #..# #..# ...# #.#. #... #..# #..# #..# ...# ",
    "#..# ###. #... ###. ###. #... #### ...# ##.. #... #..# #..# #..# ..#. ",
    "#### #..# #... #... #... #.## #..# ...# #.#. #... ###. ###. #..# .#.. ",
    "#..# #..# #..# #... #... #..# #..# #..# #.#. #... #... #.#. #..# #... ",
    "#..# ###. .##. #### #... .### #..# .##. #..# #### #... #..# .##. #### ",
];
const PITCH: usize = 5;

/// So many random letters, in a grid 6 high and 5 wide for each.
pub fn random_banner(rng: &mut Rng, letters: usize) -> Grid<bool> {
    let chosen: Vec<usize> = (0..letters).map(|_| rng.range(0..SHEET[0].len() / PITCH)).collect();
    Grid::from_fn(PITCH * letters, SHEET.len(), |at| {
        let x = at.x as usize;
        let column = chosen[x / PITCH] * PITCH + x % PITCH;
        SHEET[at.y as usize].as_bytes()[column] == b'#'
    })
}
