//! Laboratories: follow a beam down, and remember how many timelines each splitter leads to.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn manifold(rng: &mut Rng, scale: f64) -> String {
    // One more than real inputs have, or the top rows would be the same as theirs.
    let levels = scaled(71, scale.sqrt(), 1);
    // A taller tree is sparser, which keeps its timelines within 64 bits.
    let density = (50.0 / levels as f64).min(0.7);
    let manifold = Grid::from_fn(2 * levels + 1, 2 * levels + 2, |at| {
        let (aside, level) = ((at.x - levels as i64).abs(), at.y / 2 - 1);
        let is_peg = at.y % 2 == 0 && aside <= level && (level - aside) % 2 == 0;
        match (aside, at.y) {
            (0, 0) => 'S',
            _ if is_peg && (aside == level || rng.chance(density)) => '^',
            _ => '.',
        }
    });
    manifold.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

#[day(7, variant = "plain", input = super)]
fn splits_and_timelines(manifold: &Grid<u8>) -> Option<(usize, u128)> {
    let mut hit = HashMap::new();
    let timelines = follow(manifold, manifold.find(b'S')?, &mut hit);
    Some((hit.len(), timelines))
}

fn follow(manifold: &Grid<u8>, from: Point, hit: &mut HashMap<Point, u128>) -> u128 {
    let Some(splitter) = manifold.ray(from, Direction::Down).find(|&at| manifold[at] == b'^')
    else {
        return 1;
    };
    if !hit.contains_key(&splitter) {
        let left = follow(manifold, splitter + Direction::Left, hit);
        let right = follow(manifold, splitter + Direction::Right, hit);
        hit.insert(splitter, left + right);
    }
    hit[&splitter]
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
