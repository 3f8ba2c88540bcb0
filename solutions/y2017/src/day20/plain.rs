//! Look at one very late tick, and simulate until no particle can catch another.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Motion, Particle};

/// Far later than any coordinate is large.
const LATE: i128 = 1_000_000_000_000;

#[day(20, part = 1, variant = "plain", input = super)]
fn closest(particles: &[Particle]) -> Result<usize> {
    let mut distances = Vec::new();
    for particle in particles {
        let mut distance = 0;
        for motion in particle {
            let [p, v, a] = [motion.position, motion.velocity, motion.acceleration].map(i128::from);
            limit(p.abs().max(v.abs()).max(a.abs()), 10_000_000_000, "in a coordinate")?;
            distance += (p + v * LATE + a * LATE * (LATE + 1) / 2).abs();
        }
        distances.push(distance);
    }
    Ok(distances.iter().position_min().ok_or("there are no particles")?)
}

#[day(20, part = 2, variant = "plain", input = super)]
fn survivors(mut particles: Vec<Particle>) -> Result<usize> {
    limit(particles.len(), 300, "particles")?;
    let place = |particle: &Particle| particle.map(|motion| motion.position);
    let mut ticks = 0;
    loop {
        let crowds = particles.iter().map(place).counts();
        particles.retain(|particle| crowds[&place(particle)] == 1);
        let are_parting = |[a, b]: [&Particle; 2]| (0..3).any(|axis| is_parting(a[axis], b[axis]));
        if particles.iter().array_combinations().all(are_parting) {
            return Ok(particles.len());
        }
        for motion in particles.as_flattened_mut() {
            motion.velocity += motion.acceleration;
            motion.position += motion.velocity;
        }
        ticks += 1;
        limit(ticks, 20_000, "ticks")?;
    }
}

/// Whether one is ahead, and is neither slower nor slowing down by comparison.
fn is_parting(a: Motion, b: Motion) -> bool {
    let side = (a.position - b.position).signum();
    let keeps_ahead = side * (a.velocity - b.velocity) >= 0;
    side != 0 && keeps_ahead && side * (a.acceleration - b.acceleration) >= 0
}
