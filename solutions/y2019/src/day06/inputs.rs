//! Trees of orbits.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const SYMBOLS: &[u8] = b"BCDFGHJKLMNPQRSTVWXYZ123456789";

/// Long chains with a few forks, as real maps have.
#[generator(6, seed = 1)]
fn map(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1500, scale, 1);
    let length = if count < 20_000 { 3 } else { 5 };
    let name = || (0..length).map(|_| char::from(*rng.pick(SYMBOLS))).collect::<String>();
    let names = ["COM".to_owned()]
        .into_iter()
        .chain(std::iter::repeat_with(name).unique().take(count))
        .collect_vec();

    let forks = (3.0 / count as f64).clamp(0.04, 0.5);
    let mut lines = Vec::new();
    for body in 1..names.len() {
        let centre = if rng.chance(forks) { rng.range(body / 2..body) } else { body - 1 };
        lines.push(format!("{}){}\n", names[centre], names[body]));
    }
    for leaf in ["YOU", "SAN"] {
        lines.push(format!("{}){leaf}\n", rng.pick(&names)));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

unusual_inputs!(
    6,
    [
        Unusual::new("COM)YOU\nCOM)SAN").gives(1, 2).gives(2, 0),
        Unusual::new("B)SAN\nCOM)YOU\nYOU)B").gives(1, 6).gives(2, 2),
        Unusual::new("COM)A").gives(1, 1).refused(2, "YOU"),
        Unusual::new("COM)A\nB)C\nC)B").refused(1, "loop"),
    ]
);
