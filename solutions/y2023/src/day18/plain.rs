//! Floods the ground around the trench, on a map that is squeezed where nothing happens.

use aoc_core::limit;
use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use itertools::Itertools;

use super::Step;

#[day(18, part = 1, variant = "plain", input = super)]
fn as_written(plan: &[Step]) -> Result<i128> {
    lagoon(plan.iter().map(|step| step.way * i64::from(step.length)).collect())
}

#[day(18, part = 2, variant = "plain", input = super)]
fn from_colours(plan: &[Step]) -> Result<i128> {
    let decode = |step: &Step| {
        let way = [Right, Down, Left, Up][step.colour as usize % 4];
        way * i64::from(step.colour / 16)
    };
    lagoon(plan.iter().map(decode).collect())
}

fn lagoon(moves: Vec<Point>) -> Result<i128> {
    let mut digger = Point::ORIGIN;
    let mut corners = vec![digger];
    for step in moves {
        digger += step;
        corners.push(digger);
    }
    let columns = Axis::new(corners.iter().map(|corner| corner.x).collect());
    let rows = Axis::new(corners.iter().map(|corner| corner.y).collect());
    limit(columns.sizes.len() * rows.sizes.len(), 20_000_000, "cells")?;

    let mut is_dug = Grid::new(columns.sizes.len(), rows.sizes.len(), false);
    let on_map = corners.iter().map(|at| Point::new(columns.line_of(at.x), rows.line_of(at.y)));
    for stretch in on_map.tuple_windows().filter_map(|(a, b)| Bounds::of([a, b])) {
        for cell in stretch.points() {
            is_dug[cell] = true;
        }
    }
    let outside = is_dug.distances([Point::ORIGIN], |_, to| !is_dug[to]);
    let cubes = |cell: Point| columns.sizes[cell.x as usize] * rows.sizes[cell.y as usize];
    Ok(outside.find_all(None).map(cubes).sum())
}

/// The map has an odd line for each coordinate that a corner has, and an even one for each gap.
struct Axis {
    coordinates: Vec<i64>,
    /// How many cubes wide each line is. The first and the last are a margin.
    sizes: Vec<i128>,
}

impl Axis {
    fn new(mut coordinates: Vec<i64>) -> Self {
        coordinates.sort_unstable();
        coordinates.dedup();
        let mut sizes = vec![0, 1];
        for [lower, higher] in coordinates.array_windows() {
            sizes.extend([i128::from(higher - lower - 1), 1]);
        }
        sizes.push(0);
        Self { coordinates, sizes }
    }

    fn line_of(&self, coordinate: i64) -> i64 {
        let lower = self.coordinates.partition_point(|&other| other < coordinate);
        2 * lower as i64 + 1
    }
}
