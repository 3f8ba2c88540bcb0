//! Chiton: Dijkstra's search would do, but it takes one cell at a time. The cells of a diagonal do not
//! touch each other, so vector instructions can improve them all at once from the diagonal beside them.
//!
//! A sweep from the top left finds the best paths that go only down and right. A sweep back lets them
//! go up and left too, and so on until nothing improves.

mod reference;
mod show;

use aoc_core::Paths;
use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use fearless_simd::{Level, dispatch, prelude::*, u16x32};

const LANES: usize = 32;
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

/// The cells with the same `x + y`, from the top down.
struct Diagonal {
    top: usize,
    risks: Vec<u16>,
    /// The best totals so far, with `FAR` before and after them.
    totals: Vec<u16>,
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, cave: &Grid<u8>) -> Option<u64> {
    let (width, height) = (cave.width(), cave.height());
    let mut diagonals = Vec::from_iter((0..width + height - 1).map(|sum| {
        let (top, bottom) = (sum.saturating_sub(width - 1), sum.min(height - 1));
        let mut risks = vec![FAR; (bottom + 1 - top).next_multiple_of(LANES)];
        let cells = cave.cells()[top * width + sum - top..].iter().step_by((width - 1).max(1));
        risks[..=bottom - top].iter_mut().zip(cells).for_each(|(risk, &cell)| *risk = cell.into());
        Diagonal { top, totals: vec![FAR; risks.len() + LANES + 2], risks }
    }));
    diagonals[0].totals[1] = 0;

    let mut improved = true;
    while std::mem::take(&mut improved) {
        let forward = (1..diagonals.len()).map(|to| [to - 1, to]);
        for pair in forward.clone().chain(forward.rev().map(|[from, to]| [to, from])) {
            let [from, to] = diagonals.get_disjoint_mut(pair).ok()?;
            let first = to.top + usize::from(pair[0] > pair[1]) - from.top;
            improved |= improve(simd, to, &from.totals[first..]);
        }
    }
    Some(diagonals.last()?.totals[1].into()).filter(|&total| total < FAR.into())
}

/// Offers each cell of the diagonal the totals at its own place in `beside` and at the next.
#[inline(always)]
fn improve<S: Simd>(simd: S, diagonal: &mut Diagonal, beside: &[u16]) -> bool {
    let totals = diagonal.totals[1..].as_chunks_mut().0.iter_mut();
    let neighbours = beside.as_chunks().0.iter().zip(beside[1..].as_chunks().0);
    let load = |lanes: &[u16; LANES]| u16x32::load_array_ref(simd, lanes);
    let mut changes = u16x32::splat(simd, 0);
    for ((total, risk), (one, other)) in totals.zip(diagonal.risks.as_chunks().0).zip(neighbours) {
        let best = load(one).min(load(other)).saturating_add(load(risk)).min(load(total));
        changes |= best ^ load(total);
        best.store_array(total);
    }
    changes.simd_ne(0).any_true()
}
