//! Swarms of particles.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(20, seed = 1)]
fn swarm(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 3);
    // Draw again if two particles tie for part 1.
    loop {
        let particles = particles(rng, count);
        let text: String = particles.iter().map(line).collect();
        let closest = super::particles(&text).and_then(|particles| super::closest(&particles));
        if closest.is_ok_and(|closest| scale < 1.0 || is_obvious(closest, &particles)) {
            return text;
        }
    }
}

/// In a real swarm, the closest particle is the slowest of those that accelerate least, and is closest by tick 500.
fn is_obvious(closest: usize, particles: &[[Point3; 3]]) -> bool {
    let size = |vector: Point3| vector.taxicab(Point3::ORIGIN);
    let slowest = particles.iter().position_min_by_key(|&[_, v, a]| (size(a), size(v)));
    let nearest = particles.iter().position_min_by_key(|&[p, v, a]| size(p + travel(v, a, 500)));
    slowest == Some(closest) && nearest == Some(closest)
}

fn travel(v: Point3, a: Point3, ticks: i64) -> Point3 {
    v * ticks + a * (ticks * (ticks + 1) / 2)
}

fn line(particle: &[Point3; 3]) -> String {
    let [p, v, a] = particle.map(|it| format!("<{},{},{}>", it.x, it.y, it.z));
    format!("p={p}, v={v}, a={a}\n")
}

/// As in real swarms, about half of the particles are aimed, in small groups, to meet within 40 ticks.
fn particles(rng: &mut Rng, count: usize) -> Vec<[Point3; 3]> {
    // With few accelerations to draw from, the least is often shared, as it is in real swarms.
    let most_acceleration = (count as f64).cbrt() as i64;
    let mut particles = Vec::new();
    while particles.len() < count {
        let group = if rng.chance(0.2) { rng.range(2..=6) } else { 1 };
        let tick = rng.range(10..40_i64);
        let target = vector(rng, 60);
        for _ in 0..group.min(count - particles.len()) {
            let a = vector(rng, most_acceleration);
            let v = vector(rng, 100);
            let p = if group == 1 { vector(rng, 3000) } else { target - travel(v, a, tick) };
            particles.push([p, v, a]);
        }
    }
    particles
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
