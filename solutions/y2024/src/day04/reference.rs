//! Ceres Search: read outward from each cell.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(4, seed = 1)]
fn word_search(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    let (width, height) = (side + rng.range(0..3), side + rng.range(0..3));
    let mut letters = Grid::from_fn(width, height, |_| *rng.pick(b"XMAS"));
    for _ in 0..width * height / 4 {
        let start = letters.point_of(rng.range(0..width * height));
        for (point, letter) in letters.ray(start, *rng.pick(&Compass::ALL)).zip(*b"XMAS") {
            letters[point] = letter;
        }
    }
    format!("{letters}\n")
}

#[day(4, variant = "plain")]
fn words_and_crosses(text: &str) -> Result<(usize, usize)> {
    let letters = parse!(text, grid)?;
    let reads = |word: &str, start: Point, way: Compass| {
        word.bytes().zip(0..).all(|(letter, far)| letters.get(start + way * far) == Some(&letter))
    };
    let (mut words, mut crosses) = (0, 0);
    for point in letters.points() {
        words += Compass::ALL.into_iter().filter(|&way| reads("XMAS", point, way)).count();
        let diagonals = Compass::ALL.into_iter().skip(1).step_by(2);
        crosses +=
            usize::from(diagonals.filter(|&way| reads("MAS", point - way, way)).count() == 2);
    }
    Ok((words, crosses))
}

unusual_inputs!(
    4,
    [
        Unusual::new("X").gives(1, 0).gives(2, 0),
        Unusual::new("SAMXMAS").gives(1, 2),
        Unusual::new("XM\nAS").gives(1, 0),
        Unusual::new("MMS\nMAS\nSSM").gives(2, 0),
    ]
);
