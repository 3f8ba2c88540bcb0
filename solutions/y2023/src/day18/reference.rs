//! Plans of two ragged loops, and a solver that floods the ground around the trench.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use super::Step;

#[generator(18, seed = 1)]
fn plan(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(340, scale, 2);
    let (small, large) = (ragged_loop(rng, count, 3), ragged_loop(rng, count, 4000));
    let line = |((way, length), (far_way, far)): ((usize, i64), (usize, i64))| {
        format!("{} {length} (#{far:05x}{far_way})\n", ["R", "D", "L", "U"][way])
    };
    small.into_iter().zip(large).map(line).collect()
}

/// A square with `count` jogs in its sides, as directions from 0 to 3 and lengths. Each side keeps
/// between the diagonals, so none meets another. A jog takes up to twice `spacing` of a side.
fn ragged_loop(rng: &mut Rng, count: usize, spacing: i64) -> Vec<(usize, i64)> {
    let mut jogs = [0; 4];
    (0..count / 2).for_each(|_| jogs[rng.range(0..4_usize)] += 2);
    let half = spacing * (jogs.into_iter().fold(0, i64::max) + 2);
    let mut steps = Vec::new();
    for (side, jogs) in jogs.into_iter().enumerate() {
        let room = 2 * half / (jogs + 2);
        let places = (1..=jogs).map(|jog| jog * room - half + rng.range(0..room - 1)).collect_vec();
        let (mut along, mut out) = (-half, half);
        for (jog, &place) in places.iter().enumerate() {
            let next_out = places.get(jog + 1).map_or(half, |next| {
                let least = (place.abs().max(next.abs()) + 2).max(half - 20 * spacing);
                let outs = std::iter::repeat_with(|| rng.range(least..=half + 4 * spacing));
                outs.take(1000).find(|&next| next != out && next != half).unwrap_or(out + 1)
            });
            let turn = if next_out > out { 3 } else { 1 };
            steps.extend([(side, place - along), ((side + turn) % 4, (next_out - out).abs())]);
            (along, out) = (place, next_out);
        }
        steps.push((side, half - along));
    }
    if rng.chance(0.5) {
        steps.reverse();
    }
    let start = rng.range(0..steps.len());
    steps.rotate_left(start);
    steps
}

#[day(18, part = 1, variant = "plain", input = super)]
fn as_written(plan: &[Step]) -> Result<i128> {
    lagoon(plan.iter().map(|&(way, length, _)| way * length.into()))
}

#[day(18, part = 2, variant = "plain", input = super)]
fn from_colours(plan: &[Step]) -> Result<i128> {
    let decode = |colour: u32| [Right, Down, Left, Up][colour as usize & 3] * (colour >> 4).into();
    lagoon(plan.iter().map(|&(.., colour)| decode(colour)))
}

/// On a map with an odd column for each x that has a corner, and an even one for each gap. So too for y.
fn lagoon(moves: impl Iterator<Item = Point>) -> Result<i128> {
    let mut corners = vec![Point::ORIGIN];
    moves.for_each(|step| corners.push(corners[corners.len() - 1] + step));
    let xs = corners.iter().map(|corner| corner.x).sorted().dedup().collect_vec();
    let ys = corners.iter().map(|corner| corner.y).sorted().dedup().collect_vec();
    let sizes = |cuts: &[i64]| {
        let gaps = cuts.iter().tuple_windows().flat_map(|(a, b)| [i128::from(b - a - 1), 1]);
        [0, 1].into_iter().chain(gaps).chain([0]).collect_vec()
    };
    let (widths, heights) = (sizes(&xs), sizes(&ys));
    limit(widths.len() * heights.len(), 20_000_000, "cells")?;
    let line = |cuts: &[i64], value| 2 * cuts.partition_point(|&cut| cut < value) as i64 + 1;
    let mut is_dug = Grid::new(widths.len(), heights.len(), false);
    let on_map = corners.iter().map(|at| Point::new(line(&xs, at.x), line(&ys, at.y)));
    for trench in on_map.tuple_windows().filter_map(|(a, b)| Bounds::of([a, b])) {
        trench.points().for_each(|at| is_dug[at] = true);
    }
    let outside = is_dug.distances([Point::ORIGIN], |_, to| !is_dug[to]);
    Ok(outside.find_all(None).map(|at| widths[at.x as usize] * heights[at.y as usize]).sum())
}

unusual_inputs!(
    18,
    [
        Unusual::new("U 1 (#000020)\nL 1 (#000031)\nD 1 (#000022)\nR 1 (#000033)")
            .gives(1, 4)
            .gives(2, 12),
        Unusual::new("R 2 (#000024)\nD 2 (#000021)")
            .refused(1, "come back")
            .refused(2, "direction"),
        // A figure of eight.
        Unusual::new(["R 2", "D 4", "R 2", "U 2", "L 4", "U 2", ""].join(" (#000010)\n"))
            .refused(1, "itself"),
    ]
);
