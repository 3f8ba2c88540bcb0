use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(18, seed = 1)]
fn lights(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), rng.range(3..=7));
    let lights = Grid::from_fn(side, side, |_| *rng.pick(&['#', '.']));
    lights.rows().map(|row| String::from_iter(row) + "\n").collect()
}

unusual_inputs!(
    18,
    [
        Unusual::new(".").gives(1, 0).gives(2, 1),
        Unusual::new("##\n#.").gives(1, 4).gives(2, 4),
        Unusual::new(".###.").with("steps", 1).gives(1, 1).gives(2, 5),
    ]
);
