//! Follows each axis all the way round.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(12, part = 2, variant = "plain", input = super)]
fn period(moons: &[[i32; 3]; 4]) -> Result<u128> {
    let mut period = 1;
    for axis in 0..3 {
        let start = moons.map(|moon| i64::from(moon[axis]));
        let mut positions = start;
        let mut velocities = [0; 4];
        let mut steps: u128 = 0;
        while steps == 0 || positions != start || velocities != [0; 4] {
            for (velocity, own) in velocities.iter_mut().zip(positions) {
                *velocity += positions.iter().map(|other| (other - own).signum()).sum::<i64>();
            }
            for (position, velocity) in positions.iter_mut().zip(velocities) {
                *position += velocity;
            }
            steps += 1;
            limit(steps, 20_000_000, "steps")?;
        }
        period = num_integer::lcm(period, steps);
    }
    Ok(period)
}
