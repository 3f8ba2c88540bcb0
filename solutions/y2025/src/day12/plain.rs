//! Try every place for each present in turn.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Farm, Region};

#[day(12, part = 1, variant = "plain", input = super)]
fn roomy_regions(farm: &Farm) -> Result<usize> {
    let mut roomy = 0;
    for region in &farm.regions {
        limit(region.width * region.length, 64, "cells in a region")?;
        limit(region.counts.iter().sum::<i64>(), 64, "presents in a region")?;
        let places = farm.shapes.iter().map(|shape| places(shape, region)).collect_vec();
        // For each present, the places that it could take.
        let mut presents: Vec<&[u64]> = Vec::new();
        for (places, &count) in places.iter().zip(&region.counts) {
            presents.extend(std::iter::repeat_n(places.as_slice(), count as usize));
        }
        if fit(&presents, 0, 0) {
            roomy += 1;
        }
    }
    Ok(roomy)
}

/// Every set of the region's cells that the shape can cover, with a bit for each cell.
fn places(shape: &Grid<bool>, region: &Region) -> Vec<u64> {
    let floor = Grid::new(region.width as usize, region.length as usize, ());
    let mut places = Vec::new();
    for turned in shape.orientations() {
        let anchor = turned.find(true).unwrap_or_default();
        for at in floor.points() {
            let cells = turned.find_all(true).map(|cell| at + cell - anchor).collect_vec();
            if cells.iter().all(|&cell| floor.contains(cell)) {
                places.push(cells.iter().map(|&cell| 1_u64 << floor.index_of(cell)).sum());
            }
        }
    }
    places.into_iter().unique().collect()
}

/// Like presents take their places in order, so the first one here may `skip` some.
fn fit(presents: &[&[u64]], skip: usize, taken: u64) -> bool {
    let [places, others @ ..] = presents else { return true };
    let is_like_next = others.first() == Some(places);
    for (number, place) in places.iter().enumerate().skip(skip) {
        let next_skip = if is_like_next { number } else { 0 };
        if place & taken == 0 && fit(others, next_skip, taken | place) {
            return true;
        }
    }
    false
}
