//! The N-Body Problem: the energy of four moons after some steps, and then how long until they repeat themselves.
//!
//! No axis affects another, so each has a period of its own, and the whole repeats at their least common multiple.
//!
//! A step can be undone, so the first state to come back is the start. And the motion looks the same forward and
//! backward from any moment at which all moons stand still. They start so. At the next such moment they are either
//! back already, or halfway.

use aoc_core::limit;
use aoc_core::prelude::*;
use num_integer::lcm;
use rayon::prelude::*;

mod inputs;
mod plain;

const MOONS: usize = 4;
const MOST_STEPS: u64 = 30_000_000;

/// The moons along one axis.
#[derive(Clone, Copy)]
struct Axis {
    positions: [i64; MOONS],
    velocities: [i64; MOONS],
}

#[input]
fn moons(text: &str) -> Result<[[i32; 3]; MOONS]> {
    parse!(text, lines("<x={x}, y={y}, z={z}>" => [x, y, z]) as [_; MOONS])
}

fn axes(moons: &[[i32; 3]; MOONS]) -> [Axis; 3] {
    [0, 1, 2]
        .map(|axis| Axis { positions: moons.map(|moon| moon[axis].into()), velocities: [0; MOONS] })
}

impl Axis {
    fn step(&mut self) {
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            // An `Ordering` is -1, 0 or 1 as a number.
            let pull = self.positions[b].cmp(&self.positions[a]) as i64;
            self.velocities[a] += pull;
            self.velocities[b] -= pull;
        }
        for moon in 0..MOONS {
            self.positions[moon] += self.velocities[moon];
        }
    }

    /// `None` if the moons do not stand still again within so many steps.
    fn period(mut self, most_steps: u64) -> Option<u64> {
        let start = self.positions;
        for steps in 1..most_steps {
            self.step();
            if self.velocities.iter().all(|&velocity| velocity == 0) {
                return Some(if self.positions == start { steps } else { 2 * steps });
            }
        }
        None
    }
}

#[day(12, part = 1, answer = 1019, with(steps = 1000))]
#[example(answer = 202)]
fn energy(moons: &[[i32; 3]; MOONS], steps: u64) -> Result<i64> {
    limit(steps, MOST_STEPS, "steps")?;
    let mut axes = axes(moons);
    for _ in 0..steps {
        axes.iter_mut().for_each(Axis::step);
    }
    let energy = |moon: usize| {
        let potential: i64 = axes.iter().map(|axis| axis.positions[moon].abs()).sum();
        let kinetic: i64 = axes.iter().map(|axis| axis.velocities[moon].abs()).sum();
        potential * kinetic
    };
    Ok((0..MOONS).map(energy).sum())
}

#[day(12, part = 2, answer = 28740000)]
#[example(answer = 1368)]
fn period(moons: &[[i32; 3]; MOONS]) -> Result<u128> {
    let periods: Option<Vec<u64>> =
        axes(moons).par_iter().map(|axis| axis.period(MOST_STEPS)).collect();
    let periods = periods.ok_or_else(|| {
        Error::over_limit(format!("an axis does not repeat within the limit of {MOST_STEPS} steps"))
    })?;
    Ok(periods.into_iter().map(u128::from).fold(1, lcm))
}
