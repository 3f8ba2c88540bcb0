//! Monitoring Station: the asteroid that sees the most others, and the 200th that a laser turning there destroys.
//!
//! Asteroids are in line when their offsets reduce to the same step: (6, -4) and (9, -6) are both (3, -2). So a
//! station sees one asteroid for each different step, and no angle is ever rounded.
//!
//! The laser takes the nearest asteroid of each line in its first turn, the second nearest in its second, and so on.
//! Stations that tie for the best view have to agree on the 200th.

use std::cmp::Ordering;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::gcd;

mod inputs;

const BET: usize = 200;
const MOST_CELLS: usize = 1_000_000;
const MOST_ASTEROIDS: usize = 10_000;
const MOST_STATIONS: usize = 100;

struct Survey {
    asteroids: Vec<Point>,
    /// How many others each of them sees.
    views: Vec<usize>,
}

#[input]
fn survey(text: &str) -> Result<Survey> {
    let map = parse!(text, grid(byte_of(".#")))?;
    limit(map.cells().len(), MOST_CELLS, "cells")?;
    let asteroids = map.find_all(b'#').collect_vec();
    limit(asteroids.len(), MOST_ASTEROIDS, "asteroids")?;

    // Every offset to a later asteroid has a place in one table, which holds the place of its step.
    let span = 2 * map.size().x;
    let place = |offset: Point| offset.y * span + offset.x;
    let mut steps = vec![0; 2 * map.cells().len()];
    for y in 0..map.size().y {
        for x in 1 - map.size().x..map.size().x {
            let offset = Point::new(x, y);
            if place(offset) > 0 {
                steps[place(offset) as usize] = place(offset / gcd(x, y)) as usize;
            }
        }
    }

    // In reading order, the first asteroid on a line is the nearest, and it sees back.
    let places = asteroids.iter().map(|&asteroid| place(asteroid) as usize).collect_vec();
    let mut views = vec![0; asteroids.len()];
    let mut last_looker = vec![usize::MAX; steps.len()];
    for from in 0..places.len() {
        for to in from + 1..places.len() {
            let step = steps[places[to] - places[from]];
            if last_looker[step] != from {
                last_looker[step] = from;
                views[from] += 1;
                views[to] += 1;
            }
        }
    }
    Ok(Survey { asteroids, views })
}

#[day(10, part = 1, answer = 292)]
#[example(answer = 176)]
fn best_view(survey: &Survey) -> Result<usize> {
    Ok(*survey.views.iter().max().ok_or("there are no asteroids")?)
}

#[day(10, part = 2, answer = 722)]
#[example(answer = 501)]
fn two_hundredth(survey: &Survey) -> Result<i64> {
    ensure!(survey.asteroids.len() > BET, "there are fewer than {BET} asteroids to destroy");
    let best = best_view(survey)?;
    let stations = survey.views.iter().positions(|&view| view == best).collect_vec();
    limit(stations.len(), MOST_STATIONS, "stations with the best view")?;
    let targets = stations
        .iter()
        .map(|&station| targets(&survey.asteroids, survey.asteroids[station])[BET - 1]);
    let target = targets.dedup().exactly_one().ok().ok_or("several stations have the best view")?;
    Ok(100 * target.x + target.y)
}

/// The other asteroids, in the order of their destruction.
fn targets(asteroids: &[Point], station: Point) -> Vec<Point> {
    let mut offsets =
        asteroids.iter().filter(|&&at| at != station).map(|&at| at - station).collect_vec();
    let distance = |offset: Point| offset.taxicab(Point::ORIGIN);
    offsets.sort_unstable_by(|&a, &b| clockwise(a, b).then(distance(a).cmp(&distance(b))));

    let lines = offsets.chunk_by(|&a, &b| clockwise(a, b).is_eq());
    let mut by_turn = lines.flat_map(|line| line.iter().enumerate()).collect_vec();
    by_turn.sort_by_key(|&(turn, _)| turn);
    by_turn.into_iter().map(|(_, &offset)| station + offset).collect()
}

/// Orders offsets as a clock's hand meets them, from twelve. Within one half, the cross product tells.
fn clockwise(a: Point, b: Point) -> Ordering {
    let is_after_six = |offset: Point| offset.x < 0 || (offset.x == 0 && offset.y > 0);
    is_after_six(a).cmp(&is_after_six(b)).then((a.y * b.x).cmp(&(a.x * b.y)))
}
