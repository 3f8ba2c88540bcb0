//! Programs for the painting robot.

use aoc_common::intcode::assemble;
use aoc_common::random_banner;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(11, seed = 1)]
fn robot(rng: &mut Rng, scale: f64) -> String {
    let strokes = strokes(&random_banner(rng, scaled(8, scale, 1).min(8)));
    let pattern: Vec<i64> = (0..rng.range(5..=12)).map(|_| rng.range(0..=1)).collect();
    let moves = scaled(10_000, scale, 1) + rng.range(0..10_usize);
    assemble(
        include_str!("robot.asm"),
        &[
            ("STROKES", &strokes),
            ("STROKES_LENGTH", &[strokes.len() as i64]),
            ("PATTERN", &pattern),
            ("PATTERN_LENGTH", &[pattern.len() as i64]),
            ("MOVES", &[moves as i64]),
        ],
    )
}

/// The colours and turns that paint the banner, just to the right of the start.
fn strokes(banner: &Grid<bool>) -> Vec<i64> {
    let mut strokes = Vec::new();
    let mut at = Point::new(-1, 0);
    let mut facing = Direction::Up;
    let mut targets: Vec<Point> = banner.find_all(true).collect();
    targets.sort_unstable();
    for target in targets {
        loop {
            let is_there = at == target;
            strokes.push(i64::from(banner.get(at) == Some(&true)));
            // The robot has to turn at every step, so it zigzags to its target.
            let goes_right = (at + facing.turn_right()).taxicab(target)
                <= (at + facing.turn_left()).taxicab(target);
            strokes.push(i64::from(goes_right));
            facing = if goes_right { facing.turn_right() } else { facing.turn_left() };
            at += facing;
            if is_there {
                break;
            }
        }
    }
    strokes
}

unusual_inputs!(
    11,
    [
        Unusual::new("99").gives(1, 0),
        // Black on black still counts as painted.
        Unusual::new("3,0,104,0,104,1,99").gives(1, 1).refused(2, "nothing is lit"),
        Unusual::new("104,2,104,0,99").refused(1, "no colour"),
        Unusual::new("104,1,99").refused(1, "an output is due"),
    ]
);
