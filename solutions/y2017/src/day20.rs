//! Particle Swarm. At each tick a particle's acceleration is added to its velocity, and then that to its
//! position. Part 1 asks which stays closest to the origin in the long run. In part 2 particles that are in one
//! place at one tick are destroyed, and we count those that never are.
//!
//! Simulating "long enough" is a guess. Both parts have an exact answer, since after t ticks a particle is at
//!
//! ```text
//! p + v × t + a × t(t + 1)/2
//! ```
//!
//! In the long run the last term outgrows the others. So the least acceleration wins part 1, and if several tie,
//! the velocity decides, and then the position. A full tie is an error.
//!
//! Two particles meet when the difference of their positions is zero, which is a quadratic equation in t. Part 2
//! solves it for every pair, and goes through the meetings in order of time, as a particle that has been
//! destroyed meets nothing more. Particles that start in one place collide at once.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

const MOST_PARTICLES: usize = 12_000;
const MOST_MEETINGS: usize = 10_000_000;
/// This keeps the products of three coordinates within 128 bits.
const LARGEST_COORDINATE: i64 = 1_000_000_000_000;

/// A particle's motion along one axis.
#[derive(Clone, Copy)]
struct Motion {
    position: i64,
    velocity: i64,
    acceleration: i64,
}

type Particle = [Motion; 3];

#[input]
fn particles(text: &str) -> Result<Vec<Particle>> {
    let lines: Vec<([i64; 3], [i64; 3], [i64; 3])> = parse!(
        text,
        lines("p=<{:vector}>, v=<{:vector}>, a=<{:vector}>"),
        vector = "{:i64,... as [_; 3]}"
    )?;
    let mut particles = Vec::new();
    for (p, v, a) in lines {
        for coordinate in p.iter().chain(&v).chain(&a) {
            limit(coordinate.abs(), LARGEST_COORDINATE, "in a coordinate")?;
        }
        particles.push([0, 1, 2].map(|axis| Motion {
            position: p[axis],
            velocity: v[axis],
            acceleration: a[axis],
        }));
    }
    Ok(particles)
}

#[day(20, part = 1, answer = 956)]
#[example(answer = 4)]
fn closest(particles: &[Particle]) -> Result<usize> {
    match (0..particles.len()).min_set_by_key(|&number| long_run_distance(&particles[number]))[..] {
        [first, second, ..] => bail!("particles {first} and {second} stay equally close"),
        [only] => Ok(only),
        [] => bail!("there are no particles"),
    }
}

/// The acceleration, velocity and position of the distance from the origin, once no coordinate changes its sign
/// any more. Arrays compare in just that order.
fn long_run_distance(particle: &Particle) -> [i64; 3] {
    let mut distance = [0; 3];
    for motion in particle {
        let terms = [motion.acceleration, motion.velocity, motion.position];
        // The first term that is not zero says on which side the particle ends up.
        let side = terms.iter().find(|&&term| term != 0).map_or(0, |term| term.signum());
        for (sum, term) in distance.iter_mut().zip(terms) {
            *sum += side * term;
        }
    }
    distance
}

struct Meeting {
    tick: i128,
    pair: [usize; 2],
}

#[day(20, part = 2, answer = 546)]
#[example(answer = 3)]
fn survivors(particles: &[Particle]) -> Result<usize> {
    limit(particles.len(), MOST_PARTICLES, "particles")?;
    let mut meetings = Vec::new();
    for (second, particle) in particles.iter().enumerate() {
        for (first, other) in particles[..second].iter().enumerate() {
            let gap = difference(particle, other);
            if is_flat(&gap)
                && let Some(tick) = first_at_origin(&gap)
            {
                meetings.push(Meeting { tick, pair: [first, second] });
            }
        }
        limit(meetings.len(), MOST_MEETINGS, "pairs that meet")?;
    }
    meetings.sort_unstable_by_key(|meeting| meeting.tick);

    let mut destroyed_at = vec![None; particles.len()];
    for Meeting { tick, pair } in meetings {
        // One that is destroyed at this very tick is still there to be hit.
        if pair.iter().all(|&number| destroyed_at[number].is_none_or(|when| when == tick)) {
            for number in pair {
                destroyed_at[number] = Some(tick);
            }
        }
    }
    Ok(destroyed_at.iter().filter(|when| when.is_none()).count())
}

/// One particle as the other sees it. The two meet when this is at the origin.
fn difference(a: &Particle, b: &Particle) -> Particle {
    [a[0].seen_from(b[0]), a[1].seen_from(b[1]), a[2].seen_from(b[2])]
}

/// A quick test that rules out nearly every pair. If p and multiples of v and a add up to zero, the three lie
/// in one plane, and their determinant is zero. A zero stays zero when the arithmetic wraps round.
fn is_flat([x, y, z]: &Particle) -> bool {
    let term = |first: &Motion, second: &Motion, third: &Motion| {
        let forward = second.velocity.wrapping_mul(third.acceleration);
        let backward = third.velocity.wrapping_mul(second.acceleration);
        first.position.wrapping_mul(forward.wrapping_sub(backward))
    };
    term(x, y, z).wrapping_add(term(y, z, x)).wrapping_add(term(z, x, y)) == 0
}

fn first_at_origin(particle: &Particle) -> Option<i128> {
    // An axis that is always at zero says nothing, but any other allows two ticks at most.
    let Some(telling) = particle.iter().find(|motion| motion.quadratic() != [0; 3]) else {
        return Some(0);
    };
    let is_at_origin = |tick: &i128| particle.iter().all(|motion| motion.is_zero_at(*tick));
    telling.rounded_zeros()?.into_iter().filter(|&tick| tick >= 0).filter(is_at_origin).min()
}

impl Motion {
    fn seen_from(self, other: Self) -> Self {
        Self {
            position: self.position - other.position,
            velocity: self.velocity - other.velocity,
            acceleration: self.acceleration - other.acceleration,
        }
    }

    /// Twice the position at tick t is a·t² + b·t + c, for these three numbers.
    fn quadratic(self) -> [i128; 3] {
        [self.acceleration, 2 * self.velocity + self.acceleration, 2 * self.position]
            .map(i128::from)
    }

    fn is_zero_at(self, tick: i128) -> bool {
        let [a, b, c] = self.quadratic();
        (a * tick + b) * tick + c == 0
    }

    /// The times at which the position is zero, if there are any. One that is a whole number comes out exactly.
    fn rounded_zeros(self) -> Option<[i128; 2]> {
        let [a, b, c] = self.quadratic();
        if a == 0 {
            let only = (-c).checked_div(b)?;
            return Some([only, only]);
        }
        let root = (b * b - 4 * a * c).checked_isqrt()?;
        Some([(-b - root) / (2 * a), (-b + root) / (2 * a)])
    }
}
