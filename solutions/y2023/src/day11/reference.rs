//! Sparse images with some empty rows and columns, and a solver that measures every pair.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(11, seed = 1)]
fn image(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    let [columns, rows] = [(); 2].map(|()| {
        let mut lines = (0..side as i64).collect_vec();
        rng.shuffle(&mut lines);
        lines.split_off(side.div_ceil(30))
    });
    let mut image = Grid::new(side, side, false);
    for _ in 0..scaled(440, scale, 4) {
        image[Point::new(*rng.pick(&columns), *rng.pick(&rows))] = true;
    }
    format!("{image}\n")
}

#[day(11, part = 1, variant = "plain", input = super, with(expansion = 2))]
#[day(11, part = 2, variant = "plain", input = super, with(expansion = 1_000_000))]
fn total_distance(image: &Grid<bool>, expansion: i64) -> i128 {
    let galaxies = image.find_all(true).collect_vec();
    let empty_columns = image.columns().positions(|mut cells| !cells.contains(&true)).collect_vec();
    let empty_rows = image.rows().positions(|cells| !cells.contains(&true)).collect_vec();
    let expand = |place: i64, empty: &[usize]| {
        place + (expansion - 1) * empty.iter().filter(|&&line| (line as i64) < place).count() as i64
    };
    let moved = |at: &Point| Point::new(expand(at.x, &empty_columns), expand(at.y, &empty_rows));
    let galaxies = galaxies.iter().map(moved).collect_vec();
    galaxies.iter().array_combinations().map(|[a, b]| i128::from(a.taxicab(*b))).sum()
}

unusual_inputs!(
    11,
    [
        Unusual::new("#").gives(1, 0),
        Unusual::new(".#..#.").gives(1, 5).gives(2, 2_000_001),
        Unusual::new("#..\n...\n..#").with("expansion", 10).gives(2, 22),
    ]
);
