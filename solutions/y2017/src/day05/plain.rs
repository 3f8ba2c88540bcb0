//! Take one jump at a time.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(5, part = 2, variant = "plain", input = super)]
fn settling(mut offsets: Vec<i64>) -> Result<u64> {
    let offsets = offsets.as_mut_slice();
    let mut line = 0;
    let mut jumps = 0;
    while 0 <= line && line < offsets.len() as i64 {
        let offset = &mut offsets[line as usize];
        line += *offset;
        *offset += if *offset >= 3 { -1 } else { 1 };
        jumps += 1;
        limit(jumps, super::MOST_JUMPS, "jumps")?;
    }
    Ok(jumps)
}
