//! As in real inputs, most bots only just reach one hidden point, and a few are far from reaching it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(23, seed = 1)]
fn bots(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 4);
    let spread = if count < 300 { 2 * count as i64 } else { 50_000_000 };
    let near = |rng: &mut Rng, centre: Point3| {
        let [x, y, z] = [(); 3].map(|()| rng.range(-spread..=spread));
        centre + Point3::new(x, y, z)
    };
    let hidden = near(rng, Point3::new(spread, spread, spread)) / 2;
    let mut bots = Vec::new();
    for _ in 0..count {
        let at = near(rng, hidden);
        let distance = at.taxicab(hidden);
        let radius = match rng.range(0..20) {
            0 => distance / 2,
            1..8 => distance + rng.range(0..=2_i64),
            _ => distance + rng.range(0..=spread / 100 + 2),
        };
        bots.push((at, radius));
    }
    // One bot is the strongest.
    if let Some((_, radius)) = bots.iter_mut().max_by_key(|(_, radius)| *radius) {
        *radius += 1;
    }
    let line = |(Point3 { x, y, z }, radius)| format!("pos=<{x},{y},{z}>, r={radius}\n");
    bots.into_iter().map(line).collect()
}

unusual_inputs!(
    23,
    [
        Unusual::new("pos=<-7,0,2>, r=0").gives(1, 1).gives(2, 9),
        Unusual::new("pos=<0,0,0>, r=2\npos=<9,0,0>, r=2\npos=<1,0,0>, r=0")
            .refused(1, "several")
            .gives(2, 1),
        Unusual::new(NO_COMMON_POINT).gives(1, 3).gives(2, 22),
        Unusual::new(EQUALLY_FAR).gives(1, 2).gives(2, 149),
    ]
);

/// The ranges overlap in pairs, but share no point.
const NO_COMMON_POINT: &str = "\
pos=<9,-10,4>, r=4
pos=<10,-10,2>, r=7
pos=<8,-12,8>, r=4
pos=<6,-13,4>, r=4
pos=<7,-11,7>, r=3
pos=<13,-9,4>, r=5";

/// Bots that are equally far from the origin, in other directions, do not overlap.
const EQUALLY_FAR: &str = "\
pos=<50,0,0>, r=3
pos=<-50,0,0>, r=4
pos=<0,50,0>, r=2
pos=<0,-25,-25>, r=3
pos=<-70,-70,9>, r=5
pos=<-72,-69,9>, r=1
pos=<200,3,3>, r=0
pos=<200,3,3>, r=0";
