//! Locks and keys with random heights.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(25, seed = 1)]
fn schematics(rng: &mut Rng, scale: f64) -> String {
    let mut schematics = Vec::new();
    for index in 0..scaled(500, scale, 2) {
        let lock = random_lock(rng);
        // Upside down, a lock is a key.
        schematics.push(if index % 2 == 0 { lock } else { lock.flip_top_bottom() });
    }
    rng.shuffle(&mut schematics);
    schematics.iter().join("\n\n") + "\n"
}

fn random_lock(rng: &mut Rng) -> Grid<u8> {
    let heights: [i64; 5] = std::array::from_fn(|_| rng.range(0..=5));
    Grid::from_fn(5, 7, |at| if at.y <= heights[at.x as usize] { b'#' } else { b'.' })
}

unusual_inputs!(
    25,
    [
        Unusual::new("#####\n.....").gives(1, 0),
        Unusual::new("#####\n#....\n.....\n\n.....\n.#...\n#####\n\n.....\n#....\n#####")
            .gives(1, 1),
        Unusual::new("#####\n.....\n..#..\n.....").refused(1, "neither a lock nor a key"),
        Unusual::new("#####\n".repeat(12) + ".....").refused(1, "limit"),
    ]
);
