//! Transparent Origami: fold a clear sheet with dots on it, upward or to the left. Part 1 counts the
//! dots that show after the first fold. After all the folds they spell the letters of part 2.
//!
//! The sheet is large and nearly empty, so never draw it, and follow each dot. A dot that is some
//! distance beyond a fold lands that same distance before it. Dots that meet count once.
//!
//! A fold need not be in the middle: a flap that is longer than the rest takes its dots below 0. A
//! fold through a dot is an error. The limit is 500 million dots times folds.

mod inputs;

use aoc_core::limit;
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

#[day(13, part = 1, answer = 868)]
#[example(answer = 10)]
fn dots_after_one_fold(manual: &Manual) -> Result<usize> {
    let dots = folded(&manual.dots, &manual.folds[..1])?;
    Ok(FxHashSet::from_iter(dots).len())
}

#[day(13, part = 2, answer = "JHCLALLP")]
#[example(answer = "L")]
fn code(manual: &Manual) -> Result<String> {
    read_letters(folded(&manual.dots, &manual.folds)?)
}

fn folded(dots: &[Point], folds: &[Fold]) -> Result<Vec<Point>> {
    limit(dots.len() * folds.len(), 500_000_000, "dots times folds")?;
    let mut dots = dots.to_vec();
    for (&fold, number) in folds.iter().zip(1..) {
        for dot in &mut dots {
            let (place, line) = match fold {
                Fold::Left(x) => (&mut dot.x, x),
                Fold::Up(y) => (&mut dot.y, y),
            };
            let distance = (line - *place).abs();
            ensure!(distance != 0, "fold {number} goes through a dot");
            // A dot that is before the line already stays where it is.
            *place = line - distance;
        }
    }
    Ok(dots)
}
