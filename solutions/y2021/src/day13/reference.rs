//! Transparent Origami: write a code, and unfold it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Letters of four columns and six rows, with a hexadecimal digit for each row.
const LETTERS: [u32; 12] = [
    0x699f99, 0xe9e99e, 0x698896, 0xf8e88f, 0xf8e888, 0x698b97, 0x99f999, 0x311196, 0x9acaa9,
    0x88888f, 0xe99e88, 0xf1248f,
];

#[generator(13, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let letters = scaled(8, scale.sqrt(), 1).min(8) as i64;
    let mut code = Vec::new();
    for place in 0..letters {
        let cells = aoc_core::set_bits((*rng.pick(&LETTERS)).into()).map(|bit| 23 - bit as i64);
        code.extend(cells.map(|cell| [5 * place + cell % 4, cell / 4]));
    }
    let copies = scaled(9, scale, 1);
    let mut dots = code.repeat(copies);
    let (mut size, mut folds) = ([5 * letters, 6], Vec::new());
    for _ in 0..3 * copies.ilog2() + rng.range(1..=3) {
        let axis = rng.range(0..2);
        let line = size[axis];
        let mirrored = dots.iter().map(|&dot| {
            let mut image = dot;
            image[axis] = 2 * line - dot[axis];
            // A few dots are on both sides.
            [image, dot].into_iter().skip(rng.range(0..2)).take(if rng.chance(0.02) {
                2
            } else {
                1
            })
        });
        dots = mirrored.flatten().collect();
        size[axis] = 2 * line + 1;
        folds.push(format!("fold along {}={line}\n", ["x", "y"][axis]));
    }
    rng.shuffle(&mut dots);
    let dots = dots.iter().unique().map(|[x, y]| format!("{x},{y}\n")).join("");
    format!("{dots}\n{}", folds.iter().rev().join(""))
}

unusual_inputs!(
    13,
    [
        Unusual::new("0,0\n2,0\n9,0\n\nfold along x=1").gives(1, 2).refused(2, "not all letters"),
        Unusual::new("3,1\n\nfold along y=1").refused(1, "through a dot"),
        Unusual::new("3,1\n\nfold along z=2").refused(1, "expected"),
    ]
);
