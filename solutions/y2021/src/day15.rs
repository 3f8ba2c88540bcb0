//! Chiton: Dijkstra's search would do, but it takes one cell at a time. The cells of a diagonal do not
//! touch each other, so vector instructions can improve them all at once from the diagonal beside them.
//!
//! A sweep forward finds the best paths that go down and right. Every few diagonals it turns back for
//! as long as steps up and left improve something, and goes forward again from there.

mod reference;
mod show;

use std::ops::Range;

use aoc_core::Paths;
use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u16x32};

const LANES: usize = 32;
/// How many diagonals a sweep takes before it turns back.
const STRIDE: usize = 12;
/// Sums stop at this value, which also stands for a cell that is off the map or not yet reached.
const FAR: u16 = u16::MAX;

#[input]
fn tile(text: &str) -> Result<Grid<u8>> {
    let tile: Grid<u8> = parse!(text, grid(digit))?;
    ensure!(!tile.cells().contains(&0), "a risk level is from 1 to 9");
    Ok(tile)
}

#[day(15, part = 1, answer = 508, with(tiles = 1))]
#[example(answer = 16)]
#[day(15, part = 2, answer = 2960, with(tiles = 5))]
#[example(answer = 172)]
fn lowest_risk(tile: &Grid<u8>, tiles: usize) -> Result<u64> {
    let cave = cave(tile, tiles)?;
    let swept = dispatch!(Level::new(), simd => sweep(simd, &cave));
    Ok(swept.or_else(|| search(&cave).cost()).ok_or("there is no path")?)
}

fn cave(tile: &Grid<u8>, tiles: usize) -> Result<Grid<u8>> {
    ensure!((1..=100).contains(&tiles), "a cave is from 1 to 100 tiles across");
    limit(tile.cells().len() * tiles * tiles, 100_000_000, "cells")?;
    let mut risks = Vec::with_capacity(tile.cells().len() * tiles * tiles);
    for down in 0..tiles {
        for row in tile.rows() {
            for rise in (down..down + tiles).map(|rise| (rise % 9) as u8) {
                let raise = |risk: u8| if risk > 9 { risk - 9 } else { risk };
                risks.extend(row.iter().map(|risk| raise(risk.wrapping_add(rise))));
            }
        }
    }
    Ok(Grid::from_cells(tile.width() * tiles, risks))
}

/// Dijkstra's search, for totals too large for 16 bits.
fn search(cave: &Grid<u8>) -> Paths<Point> {
    let steps = |&from: &Point| cave.neighbours(from).map(|to| (to, cave[to].into()));
    Paths::search([Point::ORIGIN], steps, |&at| at == cave.bounds().max)
}

/// The cells of the cave, one diagonal after another, with at least one `FAR` around each diagonal.
struct Diagonals {
    risks: Vec<u16>,
    /// The least total risk found so far.
    totals: Vec<u16>,
    /// For each `x + y`, where that diagonal is stored, and the row of its first cell.
    places: Vec<(Range<usize>, usize)>,
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, cave: &Grid<u8>) -> Option<u64> {
    let mut diagonals = Diagonals::new(cave);
    // Up to this diagonal no step, forward or back, improves a total.
    let (mut settled, last) = (0, diagonals.places.len() - 1);
    while settled < last {
        let (start, front) = (settled, last.min(settled + STRIDE));
        for from in start..front {
            diagonals.improve(simd, from, from + 1);
        }
        settled = front;
        for to in (0..front).rev() {
            if diagonals.improve(simd, to + 1, to) {
                settled = to;
            } else if to <= start {
                break;
            }
        }
    }
    let total = diagonals.totals[diagonals.places[last].0.start];
    (total < FAR).then_some(total.into())
}

impl Diagonals {
    fn new(cave: &Grid<u8>) -> Self {
        let (width, height, cells) = (cave.width(), cave.height(), cave.cells());
        let (mut risks, mut places) = (vec![FAR; LANES], Vec::new());
        risks.reserve(cells.len() + (width + height) * LANES);
        for sum in 0..width + height - 1 {
            let (start, rows) = (risks.len(), sum.saturating_sub(width - 1)..height.min(sum + 1));
            places.push((start..start + rows.len(), rows.start));
            let diagonal =
                cells[rows.start * (width - 1) + sum..].iter().step_by((width - 1).max(1));
            risks.resize((start + rows.len() + 1).next_multiple_of(LANES), FAR);
            for (risk, &cell) in risks[start..][..rows.len()].iter_mut().zip(diagonal) {
                *risk = cell.into();
            }
        }
        let mut totals = vec![FAR; risks.len() + LANES];
        totals[LANES] = 0;
        Self { risks, totals, places }
    }

    /// Offers each cell of a diagonal its two neighbours in the next or the previous one.
    #[inline(always)]
    fn improve<S: Simd>(&mut self, simd: S, from: usize, to: usize) -> bool {
        let ((source, source_top), (target, top)) = (&self.places[from], &self.places[to]);
        let mut beside = source.start + top - source_top - usize::from(from < to);
        let load = |cells: &[u16]| u16x32::from_slice(simd, &cells[..LANES]);
        let (totals, mut changes) = (&mut self.totals[..], u16x32::splat(simd, 0));
        for at in target.clone().step_by(LANES) {
            let (old, offers) = (load(&totals[at..]), &totals[beside..][..LANES + 1]);
            let new = load(offers)
                .min(load(&offers[1..]))
                .saturating_add(load(&self.risks[at..]))
                .min(old);
            new.store_slice(&mut totals[at..][..LANES]);
            changes |= new ^ old;
            beside += LANES;
        }
        changes.simd_ne(0).any_true()
    }
}
