//! Moons whose motion repeats soon enough.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Axis, MOONS};

#[generator(12, seed = 1)]
fn moons(rng: &mut Rng, scale: f64) -> String {
    let reach = scaled(16, scale.sqrt(), 2).min(20) as i64;
    let most_steps = scaled(60_000, scale, 20).min(1_000_000) as u64;
    // Many starts drift apart for ever, so each axis is drawn until it repeats.
    let [xs, ys, zs] = [(); 3].map(|()| {
        loop {
            let positions = [(); MOONS].map(|()| rng.range(-reach..=reach));
            let axis = Axis { positions, velocities: [0; MOONS] };
            if axis.period(most_steps).is_some_and(|period| period > most_steps / 1000) {
                break positions;
            }
        }
    });
    (0..MOONS).map(|moon| format!("<x={}, y={}, z={}>\n", xs[moon], ys[moon], zs[moon])).collect()
}

unusual_inputs!(
    12,
    [
        Unusual::new("<x=3, y=3, z=3>\n".repeat(4)).gives(1, 0).gives(2, 1),
        Unusual::new("<x=1, y=2, z=3>\n".repeat(3)).refused(1, "expected 4"),
    ]
);
