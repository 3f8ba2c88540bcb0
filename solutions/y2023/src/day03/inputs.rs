//! Schematics of scattered numbers and symbols.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn schematic(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    (0..side).map(|_| row(rng, side) + "\n").collect()
}

fn row(rng: &mut Rng, width: usize) -> String {
    let mut row = String::new();
    while row.len() < width {
        if rng.chance(0.08) {
            let most = *rng.pick(&[9, 99, 999, 999, 999]);
            row += &rng.range(1..=most).to_string();
        }
        let cell = if rng.chance(0.07) { *rng.pick(b"*******#$%&+-/=@") } else { b'.' };
        row.push(char::from(cell));
    }
    row.truncate(width);
    row
}

unusual_inputs!(
    3,
    [
        Unusual::new("12*12").gives(1, 24).gives(2, 144),
        Unusual::new("*5*\n..3").gives(1, 8).gives(2, 15),
        Unusual::new("2.3\n.*.\n.4.").gives(1, 9).gives(2, 0),
        Unusual::new("..7\n8.#").gives(1, 7),
        Unusual::new("1a").refused(1, "expected"),
    ]
);
