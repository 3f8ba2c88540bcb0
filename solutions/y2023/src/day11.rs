//! Cosmic Expansion
//!
//! Every row and column with no galaxy in it is really two (part 1) or a million (part 2) wide. The
//! answer is the sum of the taxicab distances between all pairs of galaxies.
//!
//! Such a distance is a part across plus a part down, so each axis is summed by itself. A step from
//! one column to the next is taken once by each pair that has a galaxy on either side of it. With
//! 3 galaxies behind and 4 ahead that is 12 pairs, and they never have to be listed.

mod inputs;
mod plain;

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
    let mut in_column = vec![0; image.width()];
    let mut in_row = vec![0; image.height()];
    for galaxy in image.find_all(true) {
        in_column[galaxy.x as usize] += 1;
        in_row[galaxy.y as usize] += 1;
    }
    along_axis(&in_column, expansion) + along_axis(&in_row, expansion)
}

/// `lines` tells how many galaxies are in each row, or in each column.
fn along_axis(lines: &[u64], expansion: u64) -> u128 {
    let mut behind = 0;
    let mut ahead: u64 = lines.iter().sum();
    let mut distance = 0;
    for &galaxies in lines {
        behind += galaxies;
        ahead -= galaxies;
        let width = if galaxies == 0 { expansion } else { 1 };
        distance += u128::from(width) * u128::from(behind * ahead);
    }
    distance
}
