//! Clumsy Crucible: a route is straight runs that are horizontal and vertical in turn, so a block
//! needs just two least losses, one for arriving each way. In place of a search from block to
//! block, improve sixteen blocks at once with vector instructions, until none can be improved.
//!
//! Good routes seldom go left. So settle the city in strips from left to right, and few of them
//! have to be looked at again.

mod reference;
mod show;

use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use fearless_simd::{Level, dispatch, prelude::*, u32x16};

/// The width of a strip.
const LANES: usize = 16;
/// The loss of a block outside the city, and of one with no route. Eleven of these fit in a lane.
const FAR: u32 = 1 << 28;

#[input]
fn city(text: &str) -> Result<Grid<u8>> {
    let city = parse!(text, grid(digit))?;
    limit(city.width() + city.height(), 1_000_000, "rows and columns")?;
    Ok(city)
}

#[day(17, part = 1, answer = 656)]
#[example(answer = 26)]
fn crucible(city: &Grid<u8>) -> Result<u32> {
    dispatch!(Level::new(), simd => least_loss::<_, 1, 3>(simd, city))
}

#[day(17, part = 2, answer = 784)]
#[example(answer = 44)]
fn ultra_crucible(city: &Grid<u8>) -> Result<u32> {
    dispatch!(Level::new(), simd => least_loss::<_, 4, 10>(simd, city))
}

/// With runs of `MIN` to `MAX` blocks.
#[inline(always)]
fn least_loss<S: Simd, const MIN: usize, const MAX: usize>(
    simd: S,
    city: &Grid<u8>,
) -> Result<u32> {
    // Rows lie end to end, with a wall between them and a margin above and below.
    let (height, strips) = (city.height(), city.width() / LANES + 1);
    let stride = strips * LANES;
    let place = |x: usize, y: usize| (y + MAX) * stride + x;
    let mut blocks = vec![FAR; place(0, height + MAX)];
    let (mut vertical, mut horizontal) = (blocks.clone(), blocks.clone());
    for (y, row) in city.rows().enumerate() {
        blocks[place(0, y)..].iter_mut().zip(row).for_each(|(block, &loss)| *block = loss.into());
    }
    (vertical[place(0, 0)], horizontal[place(0, 0)]) = (0, 0);

    // For each strip, the rows that might improve. These have the margin too.
    let mut stale = vec![vec![true; height + 2 * MAX]; strips];
    let has_work = |rows: &Vec<bool>| rows[MAX..][..height].contains(&true);
    while stale.iter().any(has_work) {
        for strip in 0..strips {
            let mut is_downward = true;
            while has_work(&stale[strip]) {
                for y in (0..height).map(|y| if is_downward { y } else { height - 1 - y }) {
                    if !stale[strip][y + MAX] {
                        continue;
                    }
                    let at = place(strip * LANES, y);
                    if improve::<S, MIN, MAX>(simd, &mut vertical, &horizontal, &blocks, at, stride)
                    {
                        stale[strip.saturating_sub(1)][y + MAX] = true;
                        stale[(strip + 1).min(strips - 1)][y + MAX] = true;
                    }
                    if improve::<S, MIN, MAX>(simd, &mut horizontal, &vertical, &blocks, at, 1) {
                        stale[strip][y..][..=2 * MAX].fill(true);
                    }
                    stale[strip][y + MAX] = false;
                }
                is_downward = !is_downward;
            }
        }
    }
    let factory = place(city.width() - 1, height - 1);
    let loss = vertical[factory].min(horizontal[factory]);
    ensure!(loss < FAR, "no route with runs of {MIN} to {MAX} blocks ends at the factory");
    Ok(loss)
}

/// Lowers the sixteen `losses` from `at` on, by runs that start with a loss in `turns` and go
/// forward or back by `step`. Tells whether any fell.
#[inline(always)]
fn improve<S: Simd, const MIN: usize, const MAX: usize>(
    simd: S,
    losses: &mut [u32],
    turns: &[u32],
    blocks: &[u32],
    at: usize,
    step: usize,
) -> bool {
    let load = |cells: &[u32], at: usize| u32x16::from_slice(simd, &cells[at..][..LANES]);
    // A crucible rolls in from either side, and on the way any cheaper one takes its place.
    let (mut forward, mut back) = (u32x16::splat(simd, FAR), u32x16::splat(simd, FAR));
    for away in (0..MAX).rev() {
        if away + 1 >= MIN {
            forward = forward.min(load(turns, at - (away + 1) * step));
            back = back.min(load(turns, at + (away + 1) * step));
        }
        forward += load(blocks, at - away * step);
        back += load(blocks, at + away * step);
    }
    let (old, new) = (load(losses, at), forward.min(back));
    old.min(new).store_slice(&mut losses[at..][..LANES]);
    new.simd_lt(old).any_true()
}
