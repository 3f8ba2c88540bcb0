//! Step Counter: a plot can be the last if its distance is within the steps and has their parity.
//!
//! If the map's border is free of rocks, no shortest way is hindered between maps. Going outward in any of
//! the eight directions, the copies then soon have the same distances but for a constant, so one search
//! counts for all the rest. Without such a border the endless garden is really walked.

mod reference;
mod show;

use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

const LONGEST_WALK: i64 = 5000;

struct Garden {
    plots: Grid<bool>,
    start: Point,
}

/// Distances, each with the number of plots that are so far away.
type Rings = Vec<(i64, usize)>;

#[input]
fn garden(text: &str) -> Result<Garden> {
    let map = parse!(text, grid(byte_of(".#S")))?;
    let start = map.find_only(b'S')?;
    Ok(Garden { plots: map.map(|&cell| cell != b'#'), start })
}

#[day(21, part = 1, answer = 3724, with(steps = 64))]
#[example(answer = 18, with(steps = 5))]
fn on_one_map(Garden { plots, start }: &Garden, steps: u32) -> i128 {
    let is_stuck = steps > 0 && !plots.neighbours(*start).any(|at| plots[at]);
    let (rings, _) = search(plots, &[(0, *start)]);
    if is_stuck { 0 } else { count(&rings, steps.into(), Point::ORIGIN) }
}

#[day(21, part = 2, answer = 621862880385247, with(steps = 26501365))]
#[example(answer = 8393, with(steps = 100))]
fn on_endless_maps(garden: &Garden, steps: i64) -> Result<i128> {
    let Garden { plots, start } = garden;
    let (rings, centre) = search(plots, &[(0, *start)]);
    let (size, bounds) = (plots.size(), plots.bounds());
    let border = plots.border().collect_vec();
    if border.iter().any(|&at| centre(at).is_none()) {
        return Ok(count(&walk(garden, steps)?, steps, Point::ORIGIN));
    }

    let outward = Point::ORIGIN.neighbours8().into_par_iter().map(|way| {
        let shift = Point::new(way.x * size.x, way.y * size.y);
        let length = |step: Point| step.taxicab(Point::ORIGIN);
        // When and where the next copy is entered: all along a side, or at one corner.
        let onward = |distance: &dyn Fn(Point) -> Option<i64>| {
            let exits = border.iter().filter(|&&at| bounds.contains(at + way - shift));
            exits
                .filter_map(|&at| Some((distance(at)? + length(way), at + way - shift)))
                .collect_vec()
        };
        let (mut entries, mut total) = (onward(&centre), 0);
        loop {
            let (rings, distance) = search(plots, &entries);
            let next = onward(&distance);
            if entries.iter().zip(&next).all(|(this, next)| next.0 - this.0 == length(shift)) {
                return total + count(&rings, steps, shift);
            }
            (entries, total) = (next, total + count(&rings, steps, Point::ORIGIN));
        }
    });
    Ok(count(&rings, steps, Point::ORIGIN) + outward.sum::<i128>())
}

/// The plots that can be the last, in a copy with these `rings` and all that lie beyond it by any number
/// of the `shift`'s width and any number of its height.
fn count(rings: &Rings, steps: i64, shift: Point) -> i128 {
    let strides =
        [shift.x.abs(), shift.y.abs()].into_iter().filter(|&stride| stride > 0).collect_vec();
    // Copies that are whole periods apart have the same parity, and fill a line or a triangle.
    let period = 2 * strides.iter().copied().fold(1, lcm);
    let offsets = strides.iter().map(|&stride| (0..period).step_by(stride as usize));
    let mut total = 0;
    for offset in offsets.multi_cartesian_product().map(|parts| parts.iter().sum::<i64>()) {
        for &(distance, plots) in rings {
            let spare = steps - distance - offset;
            if spare >= 0 && spare % 2 == 0 {
                let line = i128::from(spare / period + 1);
                total += plots as i128 * [1, line, line * (line + 1) / 2][strides.len()];
            }
        }
    }
    total
}

/// Searches one copy of the map, which is entered at each of some plots after some steps.
fn search(
    plots: &Grid<bool>,
    entries: &[(i64, Point)],
) -> (Rings, impl Fn(Point) -> Option<i64> + use<>) {
    let mut free = plots.padded(1, false).into_cells();
    let width = plots.width() + 2;
    let cell_of = move |at: Point| (at.y as usize + 1) * width + at.x as usize + 1;
    let mut entries = entries.iter().sorted_unstable().peekable();
    let first = entries.peek().map_or(0, |entry| entry.0);

    let (mut rings, mut ring_of) = (Rings::new(), vec![0_u32; free.len()]);
    // Every neighbour is written to the queue, and kept only if the end moves on: no branch to mispredict.
    let (mut queue, mut done, mut end) = (vec![0; free.len()], 0, 0);
    for distance in first.. {
        for entry in entries.peeking_take_while(|entry| entry.0 == distance) {
            queue[end] = cell_of(entry.1) as u32;
            end += usize::from(std::mem::take(&mut free[cell_of(entry.1)]));
        }
        if done == end {
            break;
        }
        rings.push((distance, end - done));
        let ring = done..end;
        done = end;
        for place in ring {
            let cell = queue[place] as usize;
            ring_of[cell] = rings.len() as u32;
            for to in [cell - width, cell - 1, cell + 1, cell + width] {
                queue[end] = to as u32;
                end += usize::from(std::mem::take(&mut free[to]));
            }
        }
    }
    (rings, move |at| Some(first + i64::from(ring_of[cell_of(at)].checked_sub(1)?)))
}

/// The rings around the start in the endless garden, one by one.
fn walk(Garden { plots, start }: &Garden, steps: i64) -> Result<Rings> {
    let (mut inner, mut ring) = (FxHashSet::default(), FxHashSet::from_iter([*start]));
    let (mut rings, mut reached) = (Rings::new(), 0);
    for distance in 0..=steps {
        let around = ring.iter().flat_map(|at| at.neighbours());
        let outer: FxHashSet<_> =
            around.filter(|at| plots[at.wrap(plots.size())] && !inner.contains(at)).collect();
        // A start with no way out cannot be returned to.
        if ring.is_empty() || (steps > 0 && inner.is_empty() && outer.is_empty()) {
            break;
        }
        rings.push((distance, ring.len()));
        // Once two copies of a plot are reached, there is no end to them.
        reached += ring.len();
        let is_short = steps <= LONGEST_WALK || reached <= plots.cells().len();
        ensure!(
            is_short,
            "past the limit of {LONGEST_WALK} steps, the map's border must be free of rocks"
        );
        (inner, ring) = (ring, outer);
    }
    Ok(rings)
}
