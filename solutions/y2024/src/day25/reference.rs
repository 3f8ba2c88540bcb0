//! Code Chronicle: locks and keys with random heights.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(25, seed = 1)]
fn schematics(rng: &mut Rng, scale: f64) -> String {
    let schematic = |index: usize| {
        let heights = [(); 5].map(|()| rng.range(0..=5));
        let cell = |at: Point| if at.y <= heights[at.x as usize] { b'#' } else { b'.' };
        let lock = Grid::from_fn(5, 7, cell);
        format!("{}\n", if index.is_multiple_of(2) { lock } else { lock.flip_top_bottom() })
    };
    let mut schematics = (0..scaled(500, scale, 2)).map(schematic).collect_vec();
    rng.shuffle(&mut schematics);
    schematics.join("\n")
}

unusual_inputs!(
    25,
    [
        Unusual::new("#####\n.....").gives(1, 0),
        Unusual::new("#####\n#....\n.....\n\n.....\n.#...\n#####\n\n.....\n#....\n#####")
            .gives(1, 1),
        Unusual::new("#####\n.....\n..#..\n.....").refused(1, "neither a lock nor a key"),
    ]
);
