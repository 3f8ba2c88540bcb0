//! Snailfish: reduced numbers of random shapes.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(18, seed = 1)]
fn homework(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(100, scale, 2)).map(|_| pair(rng, 1) + "\n").collect()
}

fn pair(rng: &mut Rng, depth: usize) -> String {
    let left = element(rng, depth);
    let right = element(rng, depth);
    format!("[{left},{right}]")
}

fn element(rng: &mut Rng, depth: usize) -> String {
    if depth < 4 && rng.chance(0.7) { pair(rng, depth + 1) } else { rng.range(0..=9).to_string() }
}

unusual_inputs!(
    18,
    [
        Unusual::new("[7,2]").gives(1, 25).refused(2, "not two"),
        Unusual::new("[0,0]\n[0,0]").gives(1, 0).gives(2, 0),
        Unusual::new("[1,1]\n[1,1]").gives(1, 25).gives(2, 25),
        Unusual::new("[1,[2,[3,[4,[5,6]]]]]").refused(1, "four pairs deep"),
        Unusual::new("[1,12]").refused(1, "above 9"),
        Unusual::new("[1,1]\n".repeat(20_000)).refused(2, "additions").slow(),
    ]
);
