//! Dances.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(16, seed = 2)]
fn dance(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(10_000, scale, 3)).map(|_| step(rng)).join(",") + "\n"
}

fn step(rng: &mut Rng) -> String {
    let a = rng.range(0..16_u8);
    let b = (a + rng.range(1..16_u8)) % 16;
    match rng.range(0..4) {
        0 => format!("s{}", rng.range(1..16)),
        1 => format!("p{}/{}", char::from(b'a' + a), char::from(b'a' + b)),
        _ => format!("x{a}/{b}"),
    }
}

unusual_inputs!(
    16,
    [
        Unusual::new("s1").with("dancers", 3).gives(1, "cab").gives(2, "cab"),
        Unusual::new("s3,s0,x1/1,pa/a").with("dancers", 3).gives(1, "abc"),
        // The second dance undoes the first.
        Unusual::new("x0/1,pb/c").with("dancers", 3).gives(1, "cab").gives(2, "abc"),
        Unusual::new("s1,x0/16").refused(1, "move 2"),
        Unusual::new("pa/q").refused(2, "move 1"),
    ]
);
