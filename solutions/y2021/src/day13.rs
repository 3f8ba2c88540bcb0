//! Transparent Origami: a fold mirrors the dots beyond it, so follow each dot and never draw the sheet.

mod reference;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, Debug)]
enum Fold {
    Left(i64),
    Up(i64),
}

#[derive(Debug)]
struct Manual {
    dots: Vec<Point>,
    folds: Vec<Fold>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (dots, folds) = parse!(text, (
        lines("{x:u32},{y:u32}" => Point::new(x.into(), y.into())),
        lines(one_of(
            "fold along x={x:u32}" => Fold::Left(x.into()),
            "fold along y={y:u32}" => Fold::Up(y.into()),
        )),
    ))?;
    Ok(Manual { dots, folds })
}

#[day(13, part = 1, answer = 853)]
#[example(answer = 10)]
fn dots_after_one_fold(Manual { dots, folds }: &Manual) -> Result<usize> {
    Ok(FxHashSet::from_iter(folded(dots, &folds[..1])?).len())
}

#[day(13, part = 2, answer = "JHCLALLP")]
#[example(answer = "L")]
fn code(Manual { dots, folds }: &Manual) -> Result<String> {
    read_letters(folded(dots, folds)?)
}

/// A flap that is longer than the rest of the sheet takes its dots below 0.
fn folded(dots: &[Point], folds: &[Fold]) -> Result<Vec<Point>> {
    let mut dots = dots.to_vec();
    for (&fold, number) in folds.iter().zip(1..) {
        for dot in &mut dots {
            let (place, line) = match fold {
                Fold::Left(x) => (&mut dot.x, x),
                Fold::Up(y) => (&mut dot.y, y),
            };
            ensure!(*place != line, "fold {number} goes through a dot");
            *place = line - (line - *place).abs();
        }
    }
    Ok(dots)
}
