//! Roofs with a few antennas of each frequency.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;
use num_integer::gcd;

/// As in real maps, no cell lies exactly between two antennas of one frequency.
#[generator(8, seed = 1)]
fn roof(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(50, scale.sqrt(), 3);
    // Real roofs are square.
    let slack = if scale < 1.0 { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let mut roof = Grid::new(width, height, b'.');
    let mut frequencies = (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).collect_vec();
    rng.shuffle(&mut frequencies);
    for frequency in frequencies.into_iter().take(side) {
        let mut placed: Vec<Point> = Vec::new();
        // A real frequency has three or four antennas. On a small roof, it has as many as happen to fit.
        let wanted = if scale < 1.0 { rng.range(2..=4 + side / 12) } else { rng.range(3..=4) };
        let tries = if scale < 1.0 { wanted } else { 1000 };
        for _ in 0..tries {
            let at = roof.point_of(rng.range(0..width * height));
            let has_no_cell_between = |other: &Point| gcd(other.x - at.x, other.y - at.y) == 1;
            if placed.len() < wanted && roof[at] == b'.' && placed.iter().all(has_no_cell_between) {
                roof[at] = frequency;
                placed.push(at);
            }
        }
    }
    format!("{roof}\n")
}

unusual_inputs!(
    8,
    [
        Unusual::new(".").gives(1, 0).gives(2, 0),
        Unusual::new("a..a...").gives(1, 1).gives(2, 7),
        Unusual::new("a".repeat(9000)).refused(1, "limit").slow(),
        Unusual::new("a".repeat(4000)).gives(1, 4000).refused(2, "limit").slow(),
    ]
);
