//! Christmas Tree Farm: presents fit if each can have a square of its own, and do not if they have more
//! cells than the region. That settles every region of a real input. Any other is really packed: cover
//! the first free cell with a present or leave it empty, and remember the dead ends.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// How many presents there are of each shape.
type Counts = SmallVec<[i64; 6]>;
/// Its width and length, and what it must hold.
type Region = (i64, i64, Counts);

#[input]
fn farm(text: &str) -> Result<(Vec<Grid<bool>>, Vec<Region>)> {
    let (shapes, regions) = parse!(text, (sections(shape), lines(region)),
        shape = ("{:usize}:", grid(one_of("#" => true, "." => false))),
        region: Region = "{:digits}x{:digits}: {:digits ... as _}")?;
    for (place, (number, shape)) in shapes.iter().enumerate() {
        ensure!(*number == place && shape.cells().contains(&true), "shape {place} is missing");
    }
    let has_all = regions.iter().all(|(.., counts)| counts.len() == shapes.len());
    ensure!(has_all, "a region needs a count for each of the {} shapes", shapes.len());
    Ok((shapes.into_iter().map(|(_, shape)| shape).collect(), regions))
}

#[day(12, part = 1, answer = 495)]
#[example(answer = 2)]
fn roomy_regions((shapes, regions): &(Vec<Grid<bool>>, Vec<Region>)) -> Result<usize> {
    let side = shapes.iter().map(|shape| shape.size().chebyshev(Point::ORIGIN)).fold(1, i64::max);
    let sizes = shapes.iter().map(|shape| shape.count(true) as i64).collect_vec();
    let mut roomy = 0;
    for &(width, length, ref counts) in regions {
        let cells: i64 = counts.iter().zip(&sizes).map(|(count, size)| count * size).sum();
        let (spare, size) =
            (width * length - cells, Point::new(width.min(length), width.max(length)));
        let has_squares = counts.iter().sum::<i64>() <= (width / side) * (length / side);
        roomy += usize::from(has_squares || (spare >= 0 && packs(shapes, size, counts, spare)?));
    }
    Ok(roomy)
}

/// A shape turned one way, with its first cell at the origin.
struct Pose {
    shape: usize,
    bounds: Bounds,
    /// A bit for each cell, counted from the first one along the rows of the region.
    cells: u128,
}

fn packs(shapes: &[Grid<bool>], size: Point, counts: &[i64], spare: i64) -> Result<bool> {
    let mut poses = Vec::new();
    for (shape, grid) in shapes.iter().enumerate().filter(|&(shape, _)| counts[shape] > 0) {
        let turns = std::iter::successors(Some(grid.clone()), |grid| Some(grid.turn_right()));
        for grid in turns.take(4).flat_map(|grid| [grid.transpose(), grid]).unique() {
            let first = grid.find(true).unwrap_or_default();
            let cells = || grid.find_all(true).map(|cell| cell - first);
            let fits = |bounds: &Bounds| bounds.size().x <= size.x && bounds.size().y <= size.y;
            if let Some(bounds) = Bounds::of(cells()).filter(fits) {
                limit(bounds.size().y * size.x, 128, "cells in the rows that a present spans")?;
                let cells = cells().map(|cell| 1 << (cell.y * size.x + cell.x)).sum();
                poses.push(Pose { shape, bounds, cells });
            }
        }
        if poses.last().is_none_or(|pose| pose.shape != shape) {
            return Ok(false);
        }
    }

    // The next cell, the taken ones from there on, the presents left, and how many cells may stay empty.
    let mut pending = vec![(0, 0_u128, Counts::from(counts), spare)];
    let mut seen = FxHashSet::default();
    while let Some((cell, taken, left, spare)) = pending.pop() {
        if left.iter().all(|&count| count == 0) {
            return Ok(true);
        }
        let mut go_on = |taken: u128, left: Counts, spare| {
            let skip = taken.trailing_ones();
            let next = (cell + i64::from(skip), taken.unbounded_shr(skip), left, spare);
            pending.extend(seen.insert(next.clone()).then_some(next));
        };
        if spare > 0 {
            go_on(taken | 1, left.clone(), spare - 1);
        }
        let at = Point::new(cell % size.x, cell / size.x);
        for &Pose { shape, bounds: Bounds { min, max }, cells } in &poses {
            let is_inside = at.x + min.x >= 0 && at.x + max.x < size.x && at.y + max.y < size.y;
            if left[shape] > 0 && is_inside && taken & cells == 0 {
                let mut left = left.clone();
                left[shape] -= 1;
                go_on(taken | cells, left, spare);
            }
        }
        limit(seen.len() * counts.len().max(6), 12_000_000, "steps of packing for one region")?;
    }
    Ok(false)
}
