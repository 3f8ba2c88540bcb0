//! Swarms of particles.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(20, seed = 1)]
fn swarm(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 3);
    // Draw again if two particles tie for part 1.
    loop {
        let text = particles(rng, count);
        if super::particles(&text).and_then(|particles| super::closest(&particles)).is_ok() {
            return text;
        }
    }
}

/// As in real swarms, about half of the particles are aimed, in small groups, to meet within 40 ticks.
fn particles(rng: &mut Rng, count: usize) -> String {
    // With few accelerations to draw from, the least is often shared, as it is in real swarms.
    let most_acceleration = (count as f64).cbrt() as i64;
    let mut lines = Vec::new();
    while lines.len() < count {
        let group = if rng.chance(0.2) { rng.range(2..=6) } else { 1 };
        let tick = rng.range(10..40_i64);
        let target = vector(rng, 60);
        for _ in 0..group.min(count - lines.len()) {
            let a = vector(rng, most_acceleration);
            let v = vector(rng, 100);
            let p = if group == 1 {
                vector(rng, 3000)
            } else {
                target - v * tick - a * (tick * (tick + 1) / 2)
            };
            let [p, v, a] = [p, v, a].map(|it| format!("<{},{},{}>", it.x, it.y, it.z));
            lines.push(format!("p={p}, v={v}, a={a}\n"));
        }
    }
    lines.concat()
}

fn vector(rng: &mut Rng, most: i64) -> Point3 {
    Point3::new(rng.range(-most..=most), rng.range(-most..=most), rng.range(-most..=most))
}

/// Particles that keep to the `x` axis, each as its position, velocity and acceleration.
fn on_a_line(particles: &[[i64; 3]]) -> Unusual {
    let line = |[p, v, a]: &[i64; 3]| format!("p=<{p},0,0>, v=<{v},0,0>, a=<{a},0,0>\n");
    Unusual::new(particles.iter().map(line).collect::<String>())
}

unusual_inputs!(
    20,
    [
        on_a_line(&[[1_000_000_000, 0, 0], [0, 1, 0]]).gives(1, 0).gives(2, 0),
        // They pass each other between two ticks.
        on_a_line(&[[3, 0, 0], [0, 2, 0]]).gives(2, 2),
        // The third would have met the first.
        on_a_line(&[[0, 0, 0], [1, -1, 0], [-5, 1, 0]]).gives(2, 1),
        on_a_line(&[[0, 0, 0], [1, -1, 0], [-1, 1, 0]]).gives(2, 0),
        // The faster one is heading against its acceleration.
        on_a_line(&[[7, 0, 1], [0, -9, 1]]).gives(1, 1),
        on_a_line(&[[4, 1, 0], [4, 2, 0]]).gives(2, 0),
        on_a_line(&[[1, 1, 0], [-1, -1, 0]]).refused(1, "equally close").gives(2, 2),
    ]
);
