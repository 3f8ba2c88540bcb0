//! Disk maps.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

/// As in real maps, a gap may be empty but a file may not.
#[generator(9, seed = 1)]
fn disk_map(rng: &mut Rng, scale: f64) -> String {
    let files = scaled(10_000, scale, 1);
    let mut text = String::new();
    for index in 0..2 * files - 1 {
        let shortest = if index % 2 == 0 { b'1' } else { b'0' };
        text.push(char::from(rng.range(shortest..=b'9')));
    }
    text + "\n"
}

unusual_inputs!(
    9,
    [
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("12023").gives(1, 12).gives(2, 12),
        Unusual::new("123\n456").refused(1, "expected"),
    ]
);
