use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const STEPS: [&str; 6] = ["e", "se", "sw", "w", "nw", "ne"];

/// Some lines take an earlier line's steps in another order, and so flip its tile back.
#[generator(24, seed = 1)]
fn flips(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(20, scale.powf(0.25), 2);
    let mut routes: Vec<Vec<&str>> = Vec::new();
    for _ in 0..scaled(500, scale, rng.range(2..=6)) {
        let mut route = if !routes.is_empty() && rng.chance(0.12) {
            rng.pick(&routes).clone()
        } else {
            let drift = *rng.pick(&STEPS);
            let count = rng.range(length * 3 / 4..=length);
            (0..count).map(|_| if rng.chance(0.4) { drift } else { *rng.pick(&STEPS) }).collect()
        };
        rng.shuffle(&mut route);
        routes.push(route);
    }
    routes.iter().map(|route| route.concat() + "\n").collect()
}

fn two_pairs(distance: usize) -> String {
    let far = "se".repeat(distance) + &"e".repeat(distance);
    format!("e\nee\n{far}\n{far}e")
}

unusual_inputs!(
    24,
    [
        Unusual::new("nee\nene").gives(1, 0).gives(2, 0),
        Unusual::new(two_pairs(20_000)).with("days", 1).gives(2, 8),
        Unusual::new("en").refused(1, "expected a step"),
    ]
);
