//! Warehouses, and random moves.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// The tiles, each as often as it is likely.
const TILES: &[u8] = b"#OOOO..........";
const MOVES_TO_A_LINE: usize = 1000;

#[generator(15, seed = 1)]
fn warehouse(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(48, scale.sqrt(), 4);
    // Real warehouses are square.
    let slack = if scale < 1.0 { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let mut map = Grid::from_fn(width, height, |_| *rng.pick(TILES)).padded(1, b'#');
    let middle = (map.size() - Point::new(1, 1)) / 2;
    map[middle] = b'@';

    let arrow = |_| *rng.pick(&['^', '>', 'v', '<']);
    let moves = (0..scaled(20_000, scale, 5)).map(arrow).collect_vec();
    let lines = moves.chunks(MOVES_TO_A_LINE).map(String::from_iter).join("\n");
    format!("{map}\n\n{lines}\n")
}

/// The robot pushes again and again at a long row of boxes that cannot move.
fn stuck_row(length: usize) -> String {
    let wall = "#".repeat(length + 3);
    format!("{wall}\n#@{}#\n{wall}\n\n{}", "O".repeat(length), ">".repeat(length))
}

unusual_inputs!(
    15,
    [
        Unusual::new("###\n#@#\n###\n\n<^>v").gives(1, 0).gives(2, 0),
        Unusual::new("#####\n#@O.#\n#####\n\n>>").gives(1, 103).gives(2, 105),
        Unusual::new("####\n#@O.\n####\n\n>>").refused(1, "outer wall"),
        Unusual::new(stuck_row(30_000)).refused(1, "limit").slow(),
    ]
);
