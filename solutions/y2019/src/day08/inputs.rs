//! Images in layers.

use aoc_common::random_banner;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(8, seed = 1)]
fn image(rng: &mut Rng, scale: f64) -> String {
    let banner = random_banner(rng, 5);
    let count = scaled(100, scale, 2);
    loop {
        let mut layers = vec![String::new(); count];
        for &is_lit in banner.cells() {
            // The layer that shows here. Those above it are transparent, and those below are noise.
            let showing = rng.range(0..(count / 8).max(2));
            for (depth, layer) in layers.iter_mut().enumerate() {
                layer.push(match depth.cmp(&showing) {
                    std::cmp::Ordering::Less => '2',
                    std::cmp::Ordering::Equal if is_lit => '1',
                    std::cmp::Ordering::Equal => '0',
                    std::cmp::Ordering::Greater => *rng.pick(&['0', '1', '2']),
                });
            }
        }
        let digits = layers.concat();
        if super::checksum(&digits, 25, 6).is_ok() {
            return digits + "\n";
        }
    }
}

unusual_inputs!(
    8,
    [
        Unusual::new("00121122").with("width", 2).with("height", 2).gives(1, 4),
        Unusual::new("11221112").with("width", 2).with("height", 2).refused(1, "several"),
        Unusual::new("0121").refused(1, "whole layers"),
    ]
);
