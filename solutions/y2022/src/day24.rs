//! Blizzard Basin: follow every place where the expedition could be at once, one bit a tile. Each
//! minute that set spreads by a step and loses the tiles under a blizzard.
//!
//! Waiting in a gate is always safe. So the earliest arrival is best for the next trip, and the set
//! can only grow from one period of the blizzards to the next: once it does not, there is no path.

mod reference;
mod show;
mod valley;

use std::mem::swap;

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u64x4};
use num_integer::lcm;
use valley::{BITS, LANES, Strips, Valley};

/// The words of the valley times the minutes of one trip: a second or two of work.
const MAX_WORD_MINUTES: usize = 1_000_000_000;

#[input]
fn valley(text: &str) -> Result<Valley> {
    crate::check_length(text)?;
    Valley::new(&parse!(text, lines(any))?)
}

#[day(24, part = 1, answer = 243, with(trips = 1))]
#[example(answer = 14)]
#[day(24, part = 2, answer = 723, with(trips = 3))]
#[example(answer = 42)]
fn fewest_minutes(valley: &Valley, trips: usize) -> Result<usize> {
    let (mut from, mut to, mut minute) = (valley.entrance, valley.exit, 0);
    for _ in 0..trips {
        minute = trip(valley, from, to, minute, |_| {})?;
        swap(&mut from, &mut to);
    }
    Ok(minute)
}

/// The earliest minute at the gate `to`, for one who is at the gate `from` at minute `start`.
/// `visit` sees where they could be at each minute before that.
fn trip(
    valley: &Valley,
    from: Point,
    to: Point,
    start: usize,
    mut visit: impl FnMut(&Reach),
) -> Result<usize> {
    let threshold = Point::new(to.x, to.y.clamp(0, valley.height as i64 - 1));
    let mut reach = Reach::nowhere(valley);
    let mut next = reach.clone();
    let period = lcm(valley.width, valley.height);
    let (mut period_ago, mut next_check) = (reach.clone(), start);
    let level = Level::new();
    for minute in start..start + MAX_WORD_MINUTES / reach.0.words.len() {
        reach.insert(from);
        visit(&reach);
        if reach.contains(threshold) {
            return Ok(minute + 1);
        }
        if minute == next_check {
            ensure!(reach != period_ago, "there is no path through the blizzards");
            (period_ago, next_check) = (reach.clone(), minute + period);
        }
        dispatch!(level, simd => reach.spread(simd, valley, minute + 1, &mut next));
        swap(&mut reach, &mut next);
    }
    bail!("the trip passes the limit of {MAX_WORD_MINUTES} minutes times runs of {BITS} tiles")
}

/// A set of tiles, with an empty strip on either side and a row for each gate.
#[derive(Clone, PartialEq)]
struct Reach(Strips);

impl Reach {
    fn nowhere(valley: &Valley) -> Self {
        Self(Strips::new(
            valley.width.div_ceil(BITS) + 2,
            valley.height.next_multiple_of(LANES) + 2,
        ))
    }

    fn locate(&self, Point { x, y }: Point) -> (usize, u64) {
        ((x as usize / BITS + 1) * self.0.rows + (y + 1) as usize, 1 << (x as usize % BITS))
    }

    fn insert(&mut self, tile: Point) {
        let (word, bit) = self.locate(tile);
        self.0.words[word] |= bit;
    }

    fn contains(&self, tile: Point) -> bool {
        let (word, bit) = self.locate(tile);
        self.0.words[word] & bit != 0
    }

    /// Writes to `next` the ground within a step of this set that is calm at `minute`.
    #[inline(always)]
    fn spread<S: Simd>(&self, simd: S, valley: &Valley, minute: usize, next: &mut Self) {
        let Valley { width, height, calm: [left, right, up, down], .. } = valley;
        let (across, upright) = (minute % width, minute % height);
        let count = height.div_ceil(LANES);
        for strip in 0..width.div_ceil(BITS) {
            let left = Window::new(left, BITS * strip + across, count);
            let right = Window::new(right, BITS * strip + width - across, count);
            let up = up.vectors(strip, upright, count);
            let down = down.vectors(strip, height - upright, count);
            let (west, east) =
                (self.0.vectors(strip, 1, count), self.0.vectors(strip + 2, 1, count));
            let (north, south) =
                (self.0.vectors(strip + 1, 0, count), self.0.vectors(strip + 1, 2, count));
            let here = self.0.vectors(strip + 1, 1, count);
            let next =
                &mut next.0.words[(strip + 1) * self.0.rows + 1..].as_chunks_mut().0[..count];
            for i in 0..count {
                let load = |rows: &[[u64; LANES]]| u64x4::load_array_ref(simd, &rows[i]);
                let sideways =
                    load(here) << 1 | load(west) >> 63 | load(here) >> 1 | load(east) << 63;
                let near = load(here) | load(north) | load(south) | sideways;
                let calm = left.load(simd, i) & right.load(simd, i) & load(up) & load(down);
                (near & calm).store_array(&mut next[i]);
            }
        }
    }
}

/// A strip's worth of columns that starts anywhere, and so lies across two strips.
struct Window<'a> {
    strips: [&'a [[u64; LANES]]; 2],
    shift: u32,
}

impl<'a> Window<'a> {
    #[inline(always)]
    fn new(tiles: &'a Strips, column: usize, count: usize) -> Self {
        let strips =
            [tiles.vectors(column / BITS, 0, count), tiles.vectors(column / BITS + 1, 0, count)];
        Self { strips, shift: (column % BITS) as u32 }
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, i: usize) -> u64x4<S> {
        let low = u64x4::load_array_ref(simd, &self.strips[0][i]);
        let high = u64x4::load_array_ref(simd, &self.strips[1][i]);
        // Two shifts, since one by 64 is not allowed.
        low >> self.shift | high << 1 << (63 - self.shift)
    }
}
