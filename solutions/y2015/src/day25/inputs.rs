use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(25, seed = 1)]
fn place(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(3100, scale, 8);
    let least = if scale < 1.0 { 1 } else { most / 10 * 9 };
    request(rng.range(least..=most), rng.range(least..=most))
}

fn request(row: usize, column: usize) -> String {
    format!("The weather machine wants the code at row {row}, column {column}.\n")
}

unusual_inputs!(
    25,
    [
        Unusual::new(request(1, 1)).gives(1, super::FIRST_CODE),
        Unusual::new(request(100_003, 7)).gives(1, 12_215_023),
        Unusual::new(request(0, 4)).refused(1, "from 1"),
    ]
);
