//! Chronal Coordinates. Each place on an endless plane belongs to the nearest coordinate, by taxicab distance, unless
//! several are equally near. Part 1 is the largest area that is finite. Part 2 counts the places whose distances to all
//! coordinates add up to less than 10,000, which may lie far outside the box round the coordinates.
//!
//! Part 1 floods that box from all coordinates at once. A step outward from its border takes us one further from every
//! coordinate, and so keeps the owner. Hence the infinite areas are just those that touch the border.
//!
//! In part 2 the total distance is a sum for the column plus a sum for the row. Work out each once, and count the pairs
//! that are small enough.

mod inputs;
mod plain;
mod show;

use std::collections::VecDeque;

use aoc_core::{limit, prelude::*};

const MOST_PLACES: i64 = 16_000_000;
const MOST_DISTANCES: i64 = 100_000_000;
const MOST_LINES: i64 = 5_000_000;

#[input]
fn coordinates(text: &str) -> Result<Vec<Point>> {
    parse!(text, lines("{x:i32}, {y:i32}" => Point::new(x.into(), y.into())))
}

#[derive(Clone, Copy)]
struct Place {
    distance: u32,
    /// The number of the nearest coordinate, or `None` for a tie.
    owner: Option<u32>,
}

/// The places in the box round the coordinates.
fn flood(coordinates: &[Point]) -> Result<Grid<Place>> {
    let bounds = Bounds::of(coordinates.iter().copied()).ok_or("there are no coordinates")?;
    let size = bounds.size();
    limit(size.x.saturating_mul(size.y), MOST_PLACES, "places round the coordinates")?;
    let mut places = Grid::of_size(size, Place { distance: u32::MAX, owner: None });

    // An arrival says whether it was the first, and so has to be passed on.
    let arrive = |place: &mut Place, arrival: Place| {
        let is_first = arrival.distance < place.distance;
        if is_first {
            *place = arrival;
        } else if arrival.distance == place.distance && arrival.owner != place.owner {
            place.owner = None;
        }
        is_first
    };
    let mut queue = VecDeque::new();
    for (number, &coordinate) in (0..).zip(coordinates) {
        let at = coordinate - bounds.min;
        if arrive(&mut places[at], Place { distance: 0, owner: Some(number) }) {
            queue.push_back(at);
        }
    }
    while let Some(at) = queue.pop_front() {
        let arrival = Place { distance: places[at].distance + 1, owner: places[at].owner };
        for next in at.neighbours() {
            if places.get_mut(next).is_some_and(|place| arrive(place, arrival)) {
                queue.push_back(next);
            }
        }
    }
    Ok(places)
}

#[day(6, part = 1, answer = 3375)]
#[example(answer = 30)]
fn largest_finite_area(coordinates: &[Point]) -> Result<u32> {
    let places = flood(coordinates)?;
    let mut areas = vec![0; coordinates.len()];
    for owner in places.cells().iter().filter_map(|place| place.owner) {
        areas[owner as usize] += 1;
    }
    for infinite in places.border().filter_map(|at| places[at].owner) {
        areas[infinite as usize] = 0;
    }
    Ok(areas.into_iter().filter(|&area| area > 0).max().ok_or("no area is finite")?)
}

/// Along one axis, the total distance to the `positions` from each line that could be `within` it, from least to most.
fn totals(mut positions: Vec<i64>, within: i64) -> Result<Vec<i64>> {
    // The total is least at the median. It is also at least half the count times the distance from there.
    positions.sort_unstable();
    let count = positions.len() as i64;
    let median = positions[positions.len() / 2];
    let reach = 2 * within / count;
    limit(2 * reach, MOST_LINES, "rows or columns")?;
    limit(2 * reach * count, MOST_DISTANCES, "distances")?;

    let total = |line: i64| positions.iter().map(|position| (line - position).abs()).sum();
    let mut totals = Vec::from_iter((median - reach..=median + reach).map(total));
    totals.sort_unstable();
    Ok(totals)
}

#[day(6, part = 2, answer = 45968, with(within = 10_000))]
#[example(answer = 34, with(within = 50))]
fn safe_region(coordinates: &[Point], within: i64) -> Result<usize> {
    let columns = totals(coordinates.iter().map(|at| at.x).collect(), within)?;
    let rows = totals(coordinates.iter().map(|at| at.y).collect(), within)?;
    Ok(columns.iter().map(|column| rows.partition_point(|row| column + row < within)).sum())
}
