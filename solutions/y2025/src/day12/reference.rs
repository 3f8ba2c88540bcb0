//! Christmas Tree Farm: try every place for each present in turn.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

use super::Region;

/// The largest region that is packed by trial.
const SMALL: i64 = 36;

#[generator(12, seed = 1)]
fn farm(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 1);
    let shapes =
        [7, 7, 5, 7, 6, 7].iter().take(count).map(|&cells| shape(rng, cells)).collect_vec();
    let mut text = String::new();
    for (number, shape) in shapes.iter().enumerate() {
        text += &format!("{number}:\n{}\n\n", shape.rows().map(String::from_iter).join("\n"));
    }
    let shortest = (count as i64 / 28).clamp(3, 35);
    for _ in 0..count {
        let [width, length] =
            [(); 2].map(|()| rng.range(shortest..=shortest + 2 + shortest * 3 / 8));
        let (area, is_roomy) = (width * length, rng.chance(0.5));
        // A small region is filled to any degree. A large one has a square for each present, or just
        // too few cells, as real ones have.
        let enough = if area <= SMALL { rng.range(area / 2..=area) - 4 } else { area };
        let most = if area > SMALL && is_roomy { (width / 3) * (length / 3) } else { area };
        let (mut counts, mut cells) = (vec![0; shapes.len()], 0);
        while cells <= enough && counts.iter().sum::<i64>() < most {
            let shape = rng.range(0..shapes.len());
            counts[shape] += 1;
            cells += shapes[shape].find_all('#').count() as i64;
        }
        text += &format!("{width}x{length}: {}\n", counts.iter().join(" "));
    }
    text
}

/// A shape in one piece that touches all four sides of its square.
fn shape(rng: &mut Rng, size: usize) -> Grid<char> {
    let mut shape = Grid::from_cells(3, (0..9).map(|i| if i < size { '#' } else { '.' }).collect());
    loop {
        rng.shuffle(shape.cells_mut());
        let pieces = shape.regions(|&a, &b| a == '#' && b == '#');
        if pieces.len() == 1 && Bounds::of(shape.find_all('#')) == Some(shape.bounds()) {
            return shape;
        }
    }
}

#[day(12, part = 1, variant = "plain", input = super)]
fn roomy_regions((shapes, regions): &(Vec<Grid<bool>>, Vec<Region>)) -> Result<usize> {
    let mut roomy = 0;
    for &(width, length, ref counts) in regions {
        limit(width * length, 64, "cells in a region")?;
        limit(counts.iter().sum::<i64>(), 64, "presents in a region")?;
        let places = shapes.iter().map(|shape| places(shape, width, length)).collect_vec();
        let presents =
            places.iter().zip(counts).flat_map(|(all, &count)| (0..count).map(|_| &all[..]));
        roomy += usize::from(fit(&presents.collect_vec(), 0, 0));
    }
    Ok(roomy)
}

/// Every set of the region's cells that the shape can cover.
fn places(shape: &Grid<bool>, width: i64, length: i64) -> Vec<u64> {
    let anchor = shape.find(true).unwrap_or_default();
    let all = iproduct!([false, true], [-1, 1], [-1, 1], 0..width, 0..length);
    let places = all.filter_map(|(is_swapped, sign_x, sign_y, x, y)| {
        let bits = shape.find_all(true).map(|cell| cell - anchor).map(|cell| {
            let (dx, dy) = if is_swapped { (cell.y, cell.x) } else { (cell.x, cell.y) };
            let (x, y) = (x + sign_x * dx, y + sign_y * dy);
            ((0..width).contains(&x) && (0..length).contains(&y)).then(|| 1 << (y * width + x))
        });
        bits.sum::<Option<u64>>()
    });
    places.unique().collect()
}

/// Like presents take their places in order, so the first one here may skip some.
fn fit(presents: &[&[u64]], skip: usize, taken: u64) -> bool {
    let [places, others @ ..] = presents else { return true };
    let is_like_next = others.first() == Some(places);
    let mut free = places.iter().enumerate().skip(skip).filter(|&(_, place)| place & taken == 0);
    free.any(|(number, place)| fit(others, if is_like_next { number } else { 0 }, taken | place))
}

unusual_inputs!(
    12,
    [
        // Two that interlock, in a region with no cell to spare.
        Unusual::new("0:\n###\n##.\n#..\n\n4x3: 2\n3x4: 2\n6x2: 1").gives(1, 2),
        Unusual::new("0:\n###\n#.#\n###\n\n5x5: 2").gives(1, 0),
        Unusual::new("0:\n###\n#.#\n###\n\n1:\n...\n.#.\n...\n\n3x3: 1 1\n1x1: 0 1").gives(1, 2),
        Unusual::new("0:\n###\n#..\n#..\n\n2x1000000000: 1").gives(1, 0),
        Unusual::new("0:\n###\n#..\n#..\n\n9x9: 1 1").refused(1, "a count for each"),
    ]
);
