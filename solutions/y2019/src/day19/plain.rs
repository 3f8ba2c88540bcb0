//! Follows the beam's left edge down, row by row.

use aoc_core::prelude::*;

use super::Drone;

#[day(19, part = 2, variant = "plain", input = super)]
fn nearest_square(program: &[i64]) -> Result<i64> {
    let mut drone = Drone::new(program);
    let mut left = 0;
    for bottom in 99..50_000 {
        while !drone.is_pulled(left, bottom)? {
            left += 1;
            aoc_core::limit(left, 50_000, "columns")?;
        }
        if drone.is_pulled(left + 99, bottom - 99)? {
            return Ok(10_000 * left + bottom - 99);
        }
    }
    Err(Error::over_limit("no square fits within the limit of 50000 rows"))
}
