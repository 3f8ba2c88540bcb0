use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn hillside(rng: &mut Rng, scale: f64) -> String {
    let height = scaled(323, scale, rng.range(3..=9));
    // On a short run, thin woods would make nearly every product 0.
    let density = if height < 40 { 0.6 } else { 0.25 };
    let map = Grid::from_fn(31, height, |at| at != Point::ORIGIN && rng.chance(density));
    let mut text = String::new();
    for row in map.rows() {
        text.extend(row.iter().map(|&is_tree| if is_tree { '#' } else { '.' }));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    3,
    [
        Unusual::new(".\n#\n#").gives(1, 2).gives(2, 16),
        Unusual::new(".##").gives(1, 0).gives(2, 0),
        Unusual::new("#.\n..").refused(1, "on the start"),
    ]
);
