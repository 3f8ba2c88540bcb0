//! Moves every galaxy, and measures every pair.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(11, part = 1, variant = "plain", input = super, with(expansion = 2))]
#[day(11, part = 2, variant = "plain", input = super, with(expansion = 1_000_000))]
fn total_distance(image: &Grid<bool>, expansion: i64) -> i128 {
    let empty_columns = image.columns().positions(|mut cells| !cells.contains(&true)).collect_vec();
    let empty_rows = image.rows().positions(|cells| !cells.contains(&true)).collect_vec();
    let expand = |place: i64, empty: &[usize]| {
        let empty_before = empty.iter().filter(|&&line| (line as i64) < place).count();
        place + (expansion - 1) * empty_before as i64
    };
    let moved = |at: Point| Point::new(expand(at.x, &empty_columns), expand(at.y, &empty_rows));
    let galaxies = image.find_all(true).map(moved).collect_vec();
    galaxies.iter().array_combinations().map(|[a, b]| i128::from(a.taxicab(*b))).sum()
}
