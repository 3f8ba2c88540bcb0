//! Tries all the runs that end on sixteen neighbouring blocks, with vector instructions.
//!
//! A `u32x16` holds a number for each of the blocks, and `+` and `min` work on all sixteen at once.
//! Read the code as if it were about one block: the others do the same, one column further each.

use fearless_simd::{prelude::*, u32x16};

pub const STRIP_WIDTH: usize = 16;

/// The loss of a block outside the city, and of one with no route. A run adds up to eleven of
/// these, which still fit in 32 bits.
pub const FAR: u32 = 1 << 28;

/// Lowers the sixteen `losses` from `at` on, and tells whether any fell.
///
/// A run has `MIN` to `MAX` blocks that lie `step` apart in the tables. It starts with the loss that
/// `turns` has for the block before those.
#[inline(always)]
pub fn lower_losses<S: Simd, const MIN: usize, const MAX: usize>(
    simd: S,
    losses: &mut [u32],
    turns: &[u32],
    blocks: &[u32],
    at: usize,
    step: usize,
) -> bool {
    let load = |table: &[u32], at: usize| u32x16::from_slice(simd, &table[at..][..STRIP_WIDTH]);
    // A crucible rolls in from either side, and on the way any cheaper one takes its place.
    let mut forward = u32x16::splat(simd, FAR);
    let mut backward = u32x16::splat(simd, FAR);
    for to_go in (1..MAX + 1).rev() {
        if to_go >= MIN {
            forward = forward.min(load(turns, at - to_go * step));
            backward = backward.min(load(turns, at + to_go * step));
        }
        forward += load(blocks, at - (to_go - 1) * step);
        backward += load(blocks, at + (to_go - 1) * step);
    }
    let old = load(losses, at);
    let new = forward.min(backward);
    old.min(new).store_slice(&mut losses[at..][..STRIP_WIDTH]);
    new.simd_lt(old).any_true()
}
