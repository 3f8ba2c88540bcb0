//! Manifolds: triangles of splitters, with some missing.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn manifold(rng: &mut Rng, scale: f64) -> String {
    // One more than real inputs have, or the top rows would be the same as theirs.
    let levels = scaled(71, scale.sqrt(), 1);
    // A taller tree is sparser, which keeps its timelines within 64 bits.
    let density = (50.0 / levels as f64).min(0.7);
    let start = Point::new(levels as i64, 0);
    let manifold = Grid::from_fn(2 * levels + 1, 2 * levels + 2, |at| {
        let aside = (at.x - start.x).abs();
        let level = at.y / 2 - 1;
        // Splitters stand on every other cell of every other row. The outermost are never missing.
        let has_place = at.y % 2 == 0 && aside <= level && (level - aside) % 2 == 0;
        if at == start {
            'S'
        } else if has_place && (aside == level || rng.chance(density)) {
            '^'
        } else {
            '.'
        }
    });
    manifold.rows().map(|row| String::from_iter(row) + "\n").collect()
}

unusual_inputs!(
    7,
    [
        Unusual::new("S").gives(1, 0).gives(2, 1),
        Unusual::new("..S..\n..^..\n.^.^.").gives(1, 3).gives(2, 4),
        Unusual::new("S.\n^.").refused(1, "both sides"),
        Unusual::new(".S..\n.^^.").refused(2, "both sides"),
        Unusual::new("S.S").refused(1, "exactly one 'S'"),
    ]
);
