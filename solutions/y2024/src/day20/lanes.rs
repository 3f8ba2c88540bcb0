//! Tries each jump from many tiles at once.
//!
//! A vector instruction does one thing to several numbers that lie side by side, each in its own
//! lane. That suits this puzzle: if tiles lie side by side, so do the ends of one jump from them.
//!
//! ```text
//!     from_start     . . a b c d . . . . . . . . . .
//!     to_end         . . . . . . . . . . a b c d . .
//!                        └─── offset ────┘
//! ```
//!
//! The code is ordinary loops over arrays, which the compiler turns into vector instructions as
//! long as they have no branch. So walls are not skipped: their time is just too long to count.
//! And sums are written as wrapping, though none can wrap, since an overflow check is a branch.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::{Jump, LONG_CHEAT, Times};

/// The last block of tiles may run over into the wall. That has room for no more than this.
const LANES: usize = 64;

/// How many cheats finish the race in `time_to_match` or less.
pub fn count_cheats(times: &Times, jumps: &[Jump], time_to_match: i32) -> u64 {
    // Leave out the margin's rows, and the map's outer wall up to the first and last open tile.
    let margin = (LONG_CHEAT + 1) * (times.to_end.width() + 1);
    let tiles = margin..times.to_end.cells().len() - margin;
    let blocks = tiles.into_par_iter().step_by(LANES);
    // `dispatch!` compiles its code for each width of vector, and runs the best for this processor.
    let count =
        |first| dispatch!(Level::new(), _ => count_block(first, times, jumps, time_to_match));
    blocks.map(count).sum()
}

/// The same, for the cheats that start on the `LANES` tiles from `first`.
#[inline(always)] // Only what is inlined into `dispatch!` gets the wider vectors.
fn count_block(first: usize, times: &Times, jumps: &[Jump], time_to_match: i32) -> u64 {
    let from_start = &times.from_start.cells()[first..][..LANES];
    let mut found = [0_u32; LANES];
    for equally_long in jumps.chunk_by(|a, b| a.length == b.length) {
        let time_on_track = time_to_match - equally_long[0].length;
        let time_left: [i32; LANES] =
            std::array::from_fn(|lane| time_on_track.wrapping_sub(from_start[lane]));
        for jump in equally_long {
            let first_end = first.wrapping_add_signed(jump.offset);
            let to_end = &times.to_end.cells()[first_end..][..LANES];
            for lane in 0..LANES {
                let is_in_time = to_end[lane] <= time_left[lane];
                found[lane] = found[lane].wrapping_add(u32::from(is_in_time));
            }
        }
    }
    found.into_iter().map(u64::from).sum()
}
