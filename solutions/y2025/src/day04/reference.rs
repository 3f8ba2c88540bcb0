//! Printing Department: look at every roll again after each round.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(4, seed = 1)]
fn floor(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(137, scale.sqrt(), 1);
    let (width, height) = (side + rng.range(0..3_usize), side);
    // Near this density much is removed, but not all. A small floor needs more for anything to stay.
    let density = 0.65 + rng.fraction() * 2.0 / side as f64;
    let floor = Grid::from_fn(width, height, |_| if rng.chance(density) { '@' } else { '.' });
    floor.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

#[day(4, variant = "plain", input = super)]
fn removable(mut rolls: Grid<u8>) -> (usize, usize) {
    let mut rounds = Vec::new();
    while rounds.last() != Some(&0) {
        let is_free = |&at: &Point| rolls.neighbours8(at).filter(|&to| rolls[to] == 1).count() < 4;
        let free: Vec<_> = rolls.find_all(1).filter(is_free).collect();
        rounds.push(free.len());
        free.into_iter().for_each(|at| rolls[at] = 0);
    }
    (rounds[0], rounds.iter().sum())
}

unusual_inputs!(
    4,
    [
        Unusual::new(".").gives(1, 0).gives(2, 0),
        Unusual::new("@\n@\n@").gives(1, 3).gives(2, 3),
        Unusual::new("@@@\n@@@\n@@@").gives(1, 4).gives(2, 9),
        Unusual::new(".@@.\n@@@@\n@@@@\n.@@.").gives(1, 0).gives(2, 0),
    ]
);
