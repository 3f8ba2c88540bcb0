//! Gardens of ragged patches.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

const BARE: u8 = b'.';

/// Patches grow from seeds in random order until they meet. A few weeds make holes in them.
#[generator(12, seed = 1)]
fn garden(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 2);
    // Real gardens are square.
    let slack = if scale < 1.0 { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let area = width * height;
    let last_plant = b'A' + (side / 3).clamp(1, 25) as u8;
    let mut garden = Grid::new(width, height, BARE);

    let mut growing = Vec::new();
    for _ in 0..area / 60 + side {
        let plot = garden.point_of(rng.range(0..area));
        growing.push((plot, rng.range(b'A'..=last_plant)));
    }
    while !growing.is_empty() {
        let (plot, plant) = growing.swap_remove(rng.range(0..growing.len()));
        if garden[plot] == BARE {
            let is_weed = rng.chance(0.01);
            garden[plot] = if is_weed { rng.range(b'A'..=last_plant) } else { plant };
            growing.extend(garden.neighbours(plot).map(|next| (next, plant)));
        }
    }
    format!("{garden}\n")
}

unusual_inputs!(
    12,
    [
        Unusual::new("AAB").gives(1, 16).gives(2, 12),
        Unusual::new("AAA\nABA\nAAB").gives(1, 120).gives(2, 78),
    ]
);
