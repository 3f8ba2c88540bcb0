//! Clumsy Crucible: a route is straight runs that are horizontal and vertical in turn, so a block
//! needs just two least losses, one for arriving each way. In place of a search from block to
//! block, improve sixteen blocks at once with vector instructions, until none can be improved.
//!
//! Good routes seldom go left. So settle the city in strips from left to right, and few of them
//! have to be looked at again.

mod reference;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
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
    Routes::<1, 3>::least_loss(city)
}

#[day(17, part = 2, answer = 784)]
#[example(answer = 44)]
fn ultra_crucible(city: &Grid<u8>) -> Result<u32> {
    Routes::<4, 10>::least_loss(city)
}

/// The best routes so far, with runs of `MIN` to `MAX` blocks. In the three tables, rows lie end to
/// end with a wall between them, and there is a margin of `MAX` rows above and below.
struct Routes<const MIN: usize, const MAX: usize> {
    stride: usize,
    blocks: Vec<u32>,
    vertical: Vec<u32>,
    horizontal: Vec<u32>,
    /// For each strip, the rows that might improve. These have the margin too.
    stale: Vec<Vec<bool>>,
}

impl<const MIN: usize, const MAX: usize> Routes<MIN, MAX> {
    fn least_loss(city: &Grid<u8>) -> Result<u32> {
        let mut routes = Self::new(city);
        let (strips, rows) = (0..routes.stale.len(), MAX..MAX + city.height());
        let is_stale =
            |routes: &Self, strip: usize| routes.stale[strip][rows.clone()].contains(&true);
        while strips.clone().any(|strip| is_stale(&routes, strip)) {
            for strip in strips.clone() {
                while is_stale(&routes, strip) {
                    let down_and_up = rows.clone().chain(rows.clone().rev());
                    dispatch!(Level::new(), simd => routes.sweep(simd, strip, down_and_up));
                }
            }
        }
        let factory = (rows.end - 1) * routes.stride + city.width() - 1;
        let loss = routes.vertical[factory].min(routes.horizontal[factory]);
        ensure!(loss < FAR, "no route with runs of {MIN} to {MAX} blocks ends at the factory");
        Ok(loss)
    }

    fn new(city: &Grid<u8>) -> Self {
        let (strips, rows) = (city.width() / LANES + 1, city.height() + 2 * MAX);
        let stride = strips * LANES;
        let mut blocks = vec![FAR; rows * stride];
        let mut losses = blocks.clone();
        losses[MAX * stride] = 0;
        for (padded, row) in blocks.chunks_mut(stride).skip(MAX).zip(city.rows()) {
            padded.iter_mut().zip(row).for_each(|(block, &loss)| *block = loss.into());
        }
        let stale = vec![vec![true; rows]; strips];
        Self { stride, blocks, vertical: losses.clone(), horizontal: losses, stale }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, strip: usize, rows: impl Iterator<Item = usize>) {
        let Self { stride, blocks, vertical, horizontal, stale } = self;
        for y in rows {
            if !stale[strip][y] {
                continue;
            }
            let at = y * *stride + strip * LANES;
            // What falls is the start of new runs across it.
            if improve::<S, MIN, MAX>(simd, vertical, horizontal, blocks, at, *stride) {
                let beside = stale.iter_mut().take(strip + 2).skip(strip.saturating_sub(1));
                beside.for_each(|rows| rows[y] = true);
            }
            if improve::<S, MIN, MAX>(simd, horizontal, vertical, blocks, at, 1) {
                stale[strip][y - MAX..=y + MAX].fill(true);
            }
            stale[strip][y] = false;
        }
    }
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
