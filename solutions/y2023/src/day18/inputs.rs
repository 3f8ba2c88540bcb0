//! Plans of two ragged loops: a small one as written, and a large one in the colours.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const WAYS: [char; 4] = ['R', 'D', 'L', 'U'];

struct Move {
    /// A place in [`WAYS`].
    way: usize,
    length: i64,
}

#[generator(18, seed = 1)]
fn plan(rng: &mut Rng, scale: f64) -> String {
    let jogs = scaled(340, scale, 2);
    // Real loops all run clockwise.
    let is_clockwise = [(); 2].map(|()| scale >= 1.0 || rng.chance(0.5));
    let small = ragged_loop(rng, jogs, 2, is_clockwise[0]);
    let large = ragged_loop(rng, jogs, 12_000, is_clockwise[1]);
    let line = |(small, large): (Move, Move)| {
        format!("{} {} (#{:05x}{})\n", WAYS[small.way], small.length, large.length, large.way)
    };
    small.into_iter().zip(large).map(line).collect()
}

/// A square with `count` jogs in its sides. A jog takes up to twice `spacing` of a side.
fn ragged_loop(rng: &mut Rng, count: usize, spacing: i64, is_clockwise: bool) -> Vec<Move> {
    let mut jogs_by_side = [0; 4];
    for _ in 0..count / 2 {
        jogs_by_side[rng.range(0..4_usize)] += 2;
    }
    let most_jogs = jogs_by_side.into_iter().fold(0, i64::max);
    let half_side = spacing * (most_jogs + 2);
    let mut moves = Vec::new();
    for (way, jogs) in jogs_by_side.into_iter().enumerate() {
        moves.extend(ragged_side(rng, way, jogs, half_side, spacing));
    }
    if !is_clockwise {
        moves.reverse();
    }
    // Every other move goes across, and a real loop starts with one of those.
    let start = 2 * rng.range(0..moves.len() / 2);
    moves.rotate_left(start);
    moves
}

/// `along` and `out` are measured from the centre of the square. The side keeps between the
/// diagonals, so it meets no other.
fn ragged_side(rng: &mut Rng, way: usize, jogs: i64, half_side: i64, spacing: i64) -> Vec<Move> {
    let room = 2 * half_side / (jogs + 2);
    let place = |jog: i64| jog * room - half_side + rng.range(0..room - 1);
    let places = (1..=jogs).map(place).collect_vec();

    let mut moves = Vec::new();
    let mut along = -half_side;
    let mut out = half_side;
    for (jog, &place) in places.iter().enumerate() {
        let next_out = match places.get(jog + 1) {
            Some(next_place) => {
                let diagonal = place.abs().max(next_place.abs());
                let least = (diagonal + 2).max(half_side - 10 * spacing);
                let draws = (0..1000).map(|_| rng.range(least..=half_side + 4 * spacing));
                // No real move is shorter than 2.
                let mut jogging =
                    draws.filter(|&next| next.abs_diff(out) > 1 && next.abs_diff(half_side) > 1);
                jogging.next().unwrap_or(out + 2)
            }
            // The last jog leads back to the square.
            None => half_side,
        };
        let right_turns = if next_out > out { 3 } else { 1 };
        moves.push(Move { way, length: place - along });
        moves.push(Move { way: (way + right_turns) % 4, length: (next_out - out).abs() });
        along = place;
        out = next_out;
    }
    moves.push(Move { way, length: half_side - along });
    moves
}

unusual_inputs!(
    18,
    [
        Unusual::new("U 1 (#000020)\nL 1 (#000031)\nD 1 (#000022)\nR 1 (#000033)")
            .gives(1, 4)
            .gives(2, 12),
        Unusual::new("R 2 (#000024)\nD 2 (#000021)")
            .refused(1, "come back")
            .refused(2, "direction"),
        Unusual::new("R 1 (#000010)\n".repeat(100_001)).refused(1, "limit of 100000 moves"),
        // A figure of eight.
        Unusual::new(["R 2", "D 4", "R 2", "U 2", "L 4", "U 2", ""].join(" (#000010)\n"))
            .refused(1, "itself"),
    ]
);
