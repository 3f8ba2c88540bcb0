//! Never Tell Me The Odds
//!
//! Hailstones fly in straight lines. Part 1 ignores height, and counts the pairs whose paths ahead
//! cross inside a test area. Part 2 throws a rock that hits every stone, and adds up the coordinates
//! of where it starts.
//!
//! The numbers have 15 digits, about all that a float holds, so both parts keep to whole numbers.
//! Part 1 tries each pair, in `paths.rs`, so its time grows with the square of the number of stones.
//!
//! In part 2 the rock starts at `P` with the velocity `V`. It hits the stone `p`, `v` only if the
//! gap between them is parallel to the difference of their velocities:
//!
//! ```text
//! (P - p) × (V - v) = 0
//! P × V  -  P × v  -  p × V  +  p × v = 0
//! ```
//!
//! Only `P × V` multiplies two unknowns, and it is the same for every stone. So take away the same
//! equation for a second stone `q`, `w`, and what is left is linear:
//!
//! ```text
//! P × (v - w)  +  (p - q) × V  =  p × v  -  q × w
//! ```
//!
//! That is three equations, one for each coordinate. A few stones give enough for the six unknowns,
//! `linear.rs` solves them, and the throw that comes out is checked against every stone. Part 2 is
//! refused unless they fix one throw, in whole numbers of up to 18 digits.

mod inputs;
mod linear;
mod paths;
mod plain;
mod stone;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rayon::prelude::*;

use linear::Equation;
use paths::{Area, Meeting};
use stone::{Stone, Vector, cross, minus};

/// For part 1. Real inputs have 300.
const MOST_STONES: usize = 30_000;

#[input]
fn stones(text: &str) -> Result<Vec<Stone>> {
    parse!(text, lines("{position, ... as _} @ {velocity, ... as _}" => Stone { position, velocity }))
}

#[day(24, part = 1, answer = 23187, with(low = 200_000_000_000_000, high = 400_000_000_000_000))]
#[example(answer = 7, with(low = 10, high = 60))]
fn crossings(stones: &[Stone], low: i64, high: i64) -> Result<usize> {
    limit(stones.len(), MOST_STONES, "stones")?;
    let area = Area { low, high };
    let firsts = (0..stones.len()).into_par_iter();
    let counts: Vec<_> = firsts.map(|first| crossings_with_later(stones, first, area)).collect();
    counts.into_iter().sum()
}

fn crossings_with_later(stones: &[Stone], first: usize, area: Area) -> Result<usize> {
    let mut count = 0;
    for second in first + 1..stones.len() {
        match paths::meeting(&stones[first], &stones[second], area) {
            Meeting::Nowhere => {}
            Meeting::Crossing => count += 1,
            Meeting::Overlap => bail!(
                "the paths of stones {} and {} overlap in the test area, so they cross at no one place",
                first + 1,
                second + 1
            ),
        }
    }
    Ok(count)
}

#[day(24, part = 2, answer = 886258133842171)]
#[example(answer = 93)]
fn throw(stones: &[Stone]) -> Result<i128> {
    let equations = stones.iter().tuple_windows().flat_map(|(one, other)| equations(one, other));
    let Some([x, y, z, vx, vy, vz]) = linear::solve(equations) else {
        bail!("the stones are too few, or too much alike, to fix one throw");
    };
    let hits_all = stones.iter().all(|stone| hits([x, y, z], [vx, vy, vz], stone));
    ensure!(hits_all, "no throw in whole numbers of up to 18 digits hits every stone");
    Ok(x + y + z)
}

/// The linear equation above, with its cross products written out.
fn equations(one: &Stone, other: &Stone) -> [Equation; 3] {
    let (p, v) = one.vectors();
    let (q, w) = other.vectors();
    let [dx, dy, dz] = minus(p, q);
    let [dvx, dvy, dvz] = minus(v, w);
    let right_side = minus(cross(p, v), cross(q, w));
    // The factors of P's three coordinates, those of V's, and the right side.
    [
        [0, dvz, -dvy, 0, -dz, dy, right_side[0]],
        [-dvz, 0, dvx, dz, 0, -dx, right_side[1]],
        [dvy, -dvx, 0, -dy, dx, 0, right_side[2]],
    ]
}

fn hits(rock_position: Vector, rock_velocity: Vector, stone: &Stone) -> bool {
    let (position, velocity) = stone.vectors();
    let gap = minus(position, rock_position);
    let closing_speed = minus(rock_velocity, velocity);
    let is_parallel = cross(gap, closing_speed) == [0; 3];
    let is_closing = gap.map(i128::signum) == closing_speed.map(i128::signum);
    gap == [0; 3] || (is_parallel && is_closing)
}
