//! Cosmic Expansion: distances add up axis by axis. A row or a column is crossed once by each pair
//! that has a galaxy on either side of it, so count those pairs and never list them.

mod reference;

use aoc_core::prelude::*;

#[input]
fn image(text: &str) -> Result<Grid<bool>> {
    parse!(text, grid(one_of("#" => true, "." => false)))
}

#[day(11, part = 1, answer = 9562424, with(expansion = 2))]
#[example(answer = 126)]
#[day(11, part = 2, answer = 630392301656, with(expansion = 1_000_000))]
#[example(answer = 40000046)]
fn total_distance(image: &Grid<bool>, expansion: u64) -> u128 {
    let (mut columns, mut rows) = (vec![0; image.width()], vec![0; image.height()]);
    for galaxy in image.find_all(true) {
        columns[galaxy.x as usize] += 1;
        rows[galaxy.y as usize] += 1;
    }
    along_axis(&columns, expansion) + along_axis(&rows, expansion)
}

/// `lines` tells how many galaxies are in each row, or in each column.
fn along_axis(lines: &[u64], expansion: u64) -> u128 {
    let all: u64 = lines.iter().sum();
    let (mut behind, mut distance) = (0, 0);
    for &galaxies in lines {
        behind += galaxies;
        let width = if galaxies == 0 { expansion } else { 1 };
        distance += u128::from(width) * u128::from(behind * (all - behind));
    }
    distance
}
