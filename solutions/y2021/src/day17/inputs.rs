//! Trick Shot: targets that are ahead and below, and that a probe can stall over.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::triangle;

#[generator(17, seed = 1)]
fn target(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(50, scale.sqrt(), 3) as i64;
    let distance = rng.range(2 * size..=5 * size);
    let stall = triangle((2 * distance).isqrt());
    let top = -rng.range(size..=2 * size);
    let left = stall - rng.range(0..size);
    let right = stall + rng.range(0..size);
    let bottom = top - rng.range(size / 2..=size);
    format!("target area: x={left}..{right}, y={bottom}..{top}\n")
}

unusual_inputs!(
    17,
    [
        Unusual::new("target area: x=0..0, y=-1..-1").gives(1, 0).gives(2, 2),
        Unusual::new("target area: x=1..1, y=1..1").gives(1, 1).gives(2, 1),
        Unusual::new("target area: x=2..2, y=0..0").gives(1, 0).gives(2, 1),
        Unusual::new("target area: x=5..7, y=-2..2").refused(1, "any height"),
        Unusual::new("target area: x=7..5, y=-4..-2").refused(1, "backwards"),
        Unusual::new("target area: x=5..7, y=-4000000000..-2").refused(1, "limit"),
    ]
);
