//! Search the memory again after each byte.

use aoc_core::{limit, prelude::*};

const LONGEST_SIDE: usize = 250;

#[day(18, part = 2, variant = "plain", input = super, with(size = 71))]
fn first_blocker(falling: &[Point], size: usize) -> Result<Point> {
    limit(size, LONGEST_SIDE, "positions to a side")?;
    let mut is_safe = Grid::new(size, size, true);
    for &byte in falling {
        *is_safe.get_mut(byte).ok_or("a byte is outside the memory")? = false;
        let reached = is_safe.flood(Point::ORIGIN, |_, to| is_safe[to]);
        let exit = is_safe.bounds().max;
        if !reached.contains(&exit) {
            return Ok(byte);
        }
    }
    bail!("no byte cuts off the exit")
}
