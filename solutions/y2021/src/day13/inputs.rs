//! Transparent Origami: write a code, and unfold it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, set_bits, unusual_inputs};
use itertools::Itertools;

/// Letters of four columns and six rows, with a hexadecimal digit for each row.
const LETTERS: [u64; 12] = [
    0x699f99, 0xe9e99e, 0x698896, 0xf8e88f, 0xf8e888, 0x698b97, 0x99f999, 0x311196, 0x9acaa9,
    0x88888f, 0xe99e88, 0xf1248f,
];
const COLUMNS: i64 = 4;
const ROWS: i64 = 6;
/// A letter and the gap after it.
const PITCH: i64 = COLUMNS + 1;
/// How many dots of a real sheet end up in one place.
const REAL_COPIES: usize = 9;

/// `x` and `y`, so that an axis is an index.
type Dot = [i64; 2];

#[generator(13, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let letters = scaled(8, scale.sqrt(), 1).min(8) as i64;
    let copies = scaled(REAL_COPIES, scale, 1);
    let mut dots = code(rng, letters).repeat(copies);
    let mut size = [PITCH * letters, ROWS];
    let mut folds = Vec::new();
    for axis in axes(rng, copies) {
        let line = size[axis];
        dots = unfold(rng, &dots, axis, line);
        size[axis] = 2 * line + 1;
        folds.push(format!("fold along {}={line}\n", ["x", "y"][axis]));
    }
    rng.shuffle(&mut dots);
    let dots = dots.iter().unique().map(|[x, y]| format!("{x},{y}\n")).join("");
    format!("{dots}\n{}", folds.iter().rev().join(""))
}

/// The axes of the folds, from the last fold to the first.
fn axes(rng: &mut Rng, copies: usize) -> Vec<usize> {
    if copies != REAL_COPIES {
        return (0..3 * copies.ilog2() + rng.range(1..=3)).map(|_| rng.range(0..2)).collect();
    }
    // A real sheet is folded five times along `x` and seven times along `y`, and first along `x`.
    let mut axes = [[0; 4].as_slice(), &[1; 7]].concat();
    rng.shuffle(&mut axes);
    axes.push(0);
    axes
}

fn code(rng: &mut Rng, letters: i64) -> Vec<Dot> {
    let mut dots = Vec::new();
    for place in 0..letters {
        for bit in set_bits(*rng.pick(&LETTERS)) {
            // The highest bit is the top left cell.
            let cell = COLUMNS * ROWS - 1 - bit as i64;
            dots.push([PITCH * place + cell % COLUMNS, cell / COLUMNS]);
        }
    }
    dots
}

/// Each dot stays or goes to the flap. A few are on both sides.
fn unfold(rng: &mut Rng, dots: &[Dot], axis: usize, line: i64) -> Vec<Dot> {
    let mut unfolded = Vec::new();
    for &dot in dots {
        let mut image = dot;
        image[axis] = 2 * line - dot[axis];
        let is_on_flap = rng.range(0..2) == 0;
        let is_doubled = rng.chance(0.02);
        if is_on_flap {
            unfolded.push(image);
        }
        if !is_on_flap || is_doubled {
            unfolded.push(dot);
        }
    }
    unfolded
}

unusual_inputs!(
    13,
    [
        Unusual::new("0,0\n2,0\n9,0\n\nfold along x=1").gives(1, 2).refused(2, "not all letters"),
        Unusual::new("3,1\n\nfold along y=1").refused(1, "through a dot"),
        Unusual::new("3,1\n\nfold along z=2").refused(1, "expected"),
    ]
);
