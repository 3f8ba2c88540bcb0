//! Pairs of wires.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(3, seed = 1)]
fn panel(rng: &mut Rng, scale: f64) -> String {
    let runs = scaled(301, scale, 3);
    loop {
        let text = wire(rng, runs, 'L') + &wire(rng, runs, 'R');
        if super::wires(&text).is_ok_and(|wires| super::nearest_and_soonest(&wires).is_ok()) {
            return text;
        }
    }
}

/// A wire that turns at the end of each run. Real wires leave the port apart.
fn wire(rng: &mut Rng, runs: usize, first_way: char) -> String {
    let longest = (runs * 3).min(999);
    let axes = [['U', 'D'], ['L', 'R']].into_iter().cycle();
    let ways = [[first_way; 2]].into_iter().chain(axes).take(runs);
    ways.map(|ways| format!("{}{}", *rng.pick(&ways), rng.range(1..=longest))).join(",") + "\n"
}

unusual_inputs!(
    3,
    [
        Unusual::new("R4000000000\nR9").gives(1, 1).gives(2, 2),
        Unusual::new("U3,L5,R10\nR2,U3,L4").gives(1, 3).gives(2, 10),
        Unusual::new("R5\nL5").refused(1, "never cross"),
    ]
);
