//! Turn the dial click by click.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{MARKS, START};

#[day(1, variant = "plain", input = super)]
fn zeros(rotations: &[i64]) -> Result<(u64, u64)> {
    let all_clicks: i64 = rotations.iter().map(|clicks| clicks.abs()).sum();
    limit(all_clicks, 200_000_000, "clicks")?;

    let mut dial = START;
    let mut stopped_at = 0;
    let mut met = 0;
    for &clicks in rotations {
        for _ in 0..clicks.abs() {
            dial = (dial + clicks.signum()).rem_euclid(MARKS);
            if dial == 0 {
                met += 1;
            }
        }
        if dial == 0 {
            stopped_at += 1;
        }
    }
    Ok((stopped_at, met))
}
