//! The long run of 2017 day 5, in which an offset of three or more shrinks after its jump, and any other grows.
//!
//! Every offset ends up going back and forth between 2 and 3. It has then *settled*, and one bit can hold it.
//! Nearly all jumps are forward hops over settled lines, on the way back from some long backward jump.
//!
//! So the list is cut into blocks of eight lines, and a block that has settled is one byte. A table says what
//! comes of crossing it, for each of its 256 patterns and each line at which it may be entered:
//!
//! ```text
//! enter at line 1    2 3 2 2 2 3 3 2
//!                      ^     ^   ^        three jumps
//! afterwards         2 2 2 2 3 3 2 2      and the next block is entered at its line 1
//! ```

use aoc_core::limit;
use aoc_core::prelude::*;

const BLOCK: usize = 8;
const PATTERNS: usize = 1 << BLOCK;

/// A single jump counts as `JUMP_COST` steps, and a whole block as one.
const MOST_STEPS: u64 = 600_000_000;
const JUMP_COST: u64 = 3;

/// What comes of crossing a settled block of one pattern, for each line at which it is entered.
#[derive(Clone, Copy, Default)]
struct Crossings {
    /// The new pattern: a bit for each line, which is set for a 3.
    pattern: [u8; BLOCK],
    jumps: [u8; BLOCK],
    /// A byte each, for the line at which the next block is entered. See `cross_settled`.
    exits: u64,
}

impl Crossings {
    fn of(before: usize) -> Self {
        let mut crossings = Self::default();
        for entry in 0..BLOCK {
            let mut pattern = before as u8;
            let mut line = entry;
            while line < BLOCK {
                let is_three = pattern & (1 << line) != 0;
                pattern ^= 1 << line;
                line += if is_three { 3 } else { 2 };
                crossings.jumps[entry] += 1;
            }
            crossings.pattern[entry] = pattern;
            let exit_shift = 8 * (line - BLOCK) as u64;
            crossings.exits |= exit_shift << (8 * entry);
        }
        crossings
    }
}

/// The number of jumps until one leaves the list.
pub fn count_settling(offsets: &[i64]) -> Result<u64> {
    let table: [Crossings; PATTERNS] = std::array::from_fn(Crossings::of);
    let mut offsets = offsets.to_vec();
    // Once a block has a pattern, its `offsets` are out of date.
    let mut patterns: Vec<Option<u8>> = offsets.chunks(BLOCK).map(pattern_if_settled).collect();

    let mut line = 0;
    let mut jumps = 0;
    let mut steps = 0;
    while line < offsets.len() {
        let block = line / BLOCK;
        if patterns[block].is_some() {
            let run = cross_settled(&mut patterns[block..], line % BLOCK, &table);
            line = (block + run.blocks) * BLOCK + run.exit;
            jumps += run.jumps;
            steps += run.blocks as u64;
        } else {
            let offset = offsets[line];
            offsets[line] += if offset >= 3 { -1 } else { 1 };
            if offset == 1 || offset == 4 {
                let end = offsets.len().min((block + 1) * BLOCK);
                patterns[block] = pattern_if_settled(&offsets[block * BLOCK..end]);
            }
            // A jump to before the first line leaves the list too.
            line = usize::try_from(offset.saturating_add(line as i64)).unwrap_or(usize::MAX);
            jumps += 1;
            steps += JUMP_COST;
        }
        limit(steps, MOST_STEPS, "steps of following the jumps")?;
    }
    Ok(jumps)
}

/// A short block, at the end of the list, never counts as settled.
fn pattern_if_settled(block: &[i64]) -> Option<u8> {
    let mut pattern = 0;
    for line in 0..BLOCK {
        match block.get(line) {
            Some(2) => {}
            Some(3) => pattern |= 1 << line,
            _ => return None,
        }
    }
    Some(pattern)
}

/// A way over some settled blocks in a row.
struct Run {
    blocks: usize,
    jumps: u64,
    /// The line at which the block after them is entered.
    exit: usize,
}

fn cross_settled(patterns: &mut [Option<u8>], entry: usize, table: &[Crossings; PATTERNS]) -> Run {
    let mut blocks = 0;
    let mut jumps: u64 = 0;
    // Each block has to wait for the exit of the one before, and a look-up by that would take five cycles. So all
    // its exits are fetched in advance, and a shift picks one. Lines are kept times 8, ready for that shift.
    let mut shift = 8 * entry as u64;
    while let Some(Some(pattern)) = patterns.get_mut(blocks) {
        let crossings = &table[usize::from(*pattern)];
        let entry = (shift / 8) as usize % BLOCK;
        *pattern = crossings.pattern[entry];
        jumps = jumps.wrapping_add(crossings.jumps[entry].into());
        shift = crossings.exits >> (shift % 64);
        blocks += 1;
    }
    Run { blocks, jumps, exit: (shift / 8) as usize % BLOCK }
}
