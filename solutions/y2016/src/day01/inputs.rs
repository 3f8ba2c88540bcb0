use std::collections::HashMap;

use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::*;

/// Short legs with a few long ones, drawn again until the walk meets itself.
#[generator(1, seed = 4)]
fn document(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(160, scale, 4) + rng.range(0..=3_usize);
    loop {
        let mut instruction = |_| {
            let blocks = if rng.chance(0.05) { rng.range(10..200) } else { rng.range(1..=5) };
            (*rng.pick(&['L', 'R']), blocks)
        };
        let instructions = Vec::from_iter((0..count).map(&mut instruction));
        let text = instructions.iter().map(|(turn, blocks)| format!("{turn}{blocks}")).join(", ");
        let meets_itself = legs(&text).and_then(|legs| distance_to_first_revisit(&legs)).is_ok();
        if meets_itself && (scale < 1.0 || first_meets_by_crossing(&instructions)) {
            return text;
        }
    }
}

/// Where a real walk first meets itself, it has no corner.
fn first_meets_by_crossing(instructions: &[(char, u32)]) -> bool {
    let mut at = Point::ORIGIN;
    let mut way = Direction::Up;
    let mut is_corner = HashMap::from([(at, true)]);
    for &(turn, blocks) in instructions {
        way = if turn == 'L' { way.turn_left() } else { way.turn_right() };
        for step in 1..=blocks {
            at += way;
            if let Some(was_corner) = is_corner.insert(at, step == blocks) {
                return !was_corner && step < blocks;
            }
        }
    }
    false
}

unusual_inputs!(
    1,
    [
        Unusual::new("R1, R1, R1, R1").gives(1, 0).gives(2, 0),
        // Two turns on the spot lead back along the first leg.
        Unusual::new("R5, R0, R3").gives(1, 2).gives(2, 4),
        Unusual::new("R9000000000, L1, L1, L7")
            .gives(1, 9_000_000_005_i64)
            .gives(2, 8_999_999_999_i64),
        Unusual::new("L3, R4").gives(1, 7).refused(2, "no place"),
        Unusual::new("L3, U4").refused(1, "expected"),
    ]
);
