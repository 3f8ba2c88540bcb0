//! Books of rules.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

use super::{Image, START, square, written};

/// A full book has a rule for every pattern, and none can be larger. A smaller one has the rules that can be
/// needed, and some of the others.
#[generator(21, seed = 1)]
fn book(rng: &mut Rng, scale: f64) -> String {
    // Squares of 3 are the start, and what squares of 2 become.
    let mut needed = vec![square(START).expect("the start is a square")];
    let mut covered = HashSet::new();
    let mut text = String::new();
    for side in [2, 3] {
        for number in 0..1 << (side * side) {
            let pixels = (0..side * side).map(|bit| number & (1 << bit) != 0);
            let pattern: Image = Grid::from_cells(side, pixels.collect());
            if covered.contains(&pattern) {
                continue;
            }
            let orientations = pattern.orientations();
            let is_needed = side == 2 || orientations.iter().any(|turned| needed.contains(turned));
            covered.extend(orientations);
            if is_needed || rng.chance(scale.min(1.0)) {
                let output = Grid::from_fn(side + 1, side + 1, |_| rng.chance(0.5));
                text += &format!("{} => {}\n", written(&pattern), written(&output));
                needed.push(output);
            }
        }
    }
    text
}

const FILLS_UP: &str = "###/#../.#. => ####/####/####/####\n\
                        ##/## => ###/###/###\n\
                        ###/###/### => ####/####/####/####";

unusual_inputs!(
    21,
    [
        Unusual::new(FILLS_UP).gives(1, 18 * 18).gives(2, 2187 * 2187),
        Unusual::new(FILLS_UP).with("steps", 0).gives(1, 5),
        Unusual::new(FILLS_UP).with("steps", 60).gives(2, 9_u128.pow(21)),
        Unusual::new("../.. => .../.../...").refused(1, "no rule matches .#./..#/###"),
        Unusual::new("#./.. => .../.../...\n../.# => #../.../...").refused(1, "an earlier rule"),
        Unusual::new("../.. => ../..").refused(1, "a side of 2 into 3"),
        Unusual::new("../. => .../.../...").refused(1, "not a square"),
    ]
);
