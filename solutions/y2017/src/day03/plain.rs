//! Walk the spiral to the square.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(3, part = 1, variant = "plain", input = super)]
fn steps_to_middle(square: u64) -> Result<i64> {
    limit(square, 1_000_000_000_000, "squares")?;
    let mut at = Point::ORIGIN;
    let mut way = Direction::Right;
    let mut steps_left = square as i64 - 1;
    // The straight runs are 1, 1, 2, 2, 3, 3 and so on.
    let mut runs = 0;
    while steps_left > 0 {
        let run = steps_left.min(runs / 2 + 1);
        at += way * run;
        way = way.turn_left();
        steps_left -= run;
        runs += 1;
    }
    Ok(at.taxicab(Point::ORIGIN))
}
