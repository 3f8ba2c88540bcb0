//! A limit for the days that keep many times more for a line than a short line's bytes.

use aoc_core::prelude::*;

/// Enough for `--scale 1000`, and few enough to stay well under a gigabyte.
const MAX_LINES: usize = 3_000_000;

pub fn check_length(text: &str) -> Result<()> {
    let fits = text.len() <= MAX_LINES || text.lines().nth(MAX_LINES).is_none();
    ensure!(fits, "the input passes the limit of {MAX_LINES} lines");
    Ok(())
}
