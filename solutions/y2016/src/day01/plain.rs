//! Walk one block at a time, and remember each place.

use std::collections::HashSet;

use super::*;

#[day(1, part = 2, variant = "plain")]
fn block_by_block(legs: &[Leg]) -> Result<i64> {
    let mut here = Point::ORIGIN;
    let mut visited = HashSet::from([here]);
    for leg in legs {
        for _ in 0..leg.blocks {
            limit(visited.len(), 2_000_000, "blocks")?;
            here += leg.way;
            if !visited.insert(here) {
                return Ok(here.taxicab(Point::ORIGIN));
            }
        }
    }
    bail!("no place is visited twice")
}
