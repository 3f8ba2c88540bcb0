use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::SEATS;

/// One run of seats with one gap. The plane's size sets the most passes.
#[generator(5, seed = 1)]
fn passes(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(820, scale, rng.range(2..=9)).min(1000);
    let first = rng.range(8..SEATS - 8 - count);
    let mut seats = Vec::from_iter(first..=first + count);
    seats.remove(rng.range(1..count));
    rng.shuffle(&mut seats);
    seats.into_iter().map(pass).collect()
}

fn pass(seat: usize) -> String {
    let row = format!("{:07b}", seat / 8).replace('0', "F").replace('1', "B");
    let column = format!("{:03b}", seat % 8).replace('0', "L").replace('1', "R");
    format!("{row}{column}\n")
}

unusual_inputs!(
    5,
    [
        Unusual::new([1021, 1023].map(pass).concat()).gives(1, 1023).gives(2, 1022),
        Unusual::new(pass(0)).gives(1, 0).refused(2, "no free seat"),
        Unusual::new([9, 11, 13].map(pass).concat()).refused(2, "more than one"),
        Unusual::new([9, 9].map(pass).concat()).refused(1, "taken already"),
        Unusual::new("LFFFFFFFRR").refused(1, "seven of F or B"),
    ]
);
