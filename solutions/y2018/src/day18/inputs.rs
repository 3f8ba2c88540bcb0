//! Random areas. Where one of a few tries keeps its trees and lumberyards for ever, as real ones do, that is taken.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{area, resource_value};

#[generator(18, seed = 1)]
fn acres(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(50, scale.sqrt(), 4).min(160);
    let mut tries = 0;
    loop {
        let mut text = String::new();
        for _ in 0..side {
            text.extend((0..side).map(|_| *rng.pick(&['.', '.', '.', '|', '#'])));
            text.push('\n');
        }
        tries += 1;
        let value = |minutes| area(&text).and_then(|area| resource_value(area, minutes)).ok();
        let is_alive = |value: Option<usize>| value.is_some_and(|value| value > 0);
        if is_alive(value(10)) && (tries > 20 || is_alive(value(1_000_000_000))) {
            return text;
        }
    }
}

unusual_inputs!(
    18,
    [
        Unusual::new("|").gives(1, 0).gives(2, 0),
        // Each lumberyard has another and some trees next to it, and no tree has three lumberyards.
        Unusual::new("##\n||").gives(1, 4).gives(2, 4),
        Unusual::new("#|\n#x").refused(1, "expected"),
    ]
);
