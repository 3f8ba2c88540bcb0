//! A limit for the days that keep many times more for a line than a short line's bytes.

use aoc_core::prelude::*;

/// Hundreds of times any real input, and few enough to stay under a gigabyte.
const MAX_LINES: usize = 2_000_000;

pub fn check_length(text: &str) -> Result<()> {
    let fits = text.len() <= MAX_LINES || text.lines().nth(MAX_LINES).is_none();
    ensure!(fits, "the input passes the limit of {MAX_LINES} lines");
    Ok(())
}
