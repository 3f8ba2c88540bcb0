//! Point of Incidence
//!
//! Each pattern of ash and rocks has a mirror between two of its rows or columns. The answer adds up
//! the columns to the left of each upright mirror, and 100 times the rows above each level one. In
//! part 2 one cell of each pattern is a smudge, and with that cell flipped the mirror is elsewhere.
//!
//! Fold each pattern along every line and count the cells that differ. None do at the first mirror,
//! and exactly one does at the second. So the smudge never has to be looked for.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

/// Every row may be compared with half of the others.
const LONGEST_SIDE: usize = 1000;

/// A line along which a pattern matches itself, or nearly.
struct Fold {
    /// What the line adds to the answer.
    note: usize,
    differences: usize,
}

#[input]
fn patterns(text: &str) -> Result<Vec<Grid<bool>>> {
    let patterns = parse!(text, sections(grid(one_of("#" => true, "." => false))))?;
    for pattern in &patterns {
        limit(pattern.width().max(pattern.height()), LONGEST_SIDE, "cells to a side of a pattern")?;
    }
    Ok(patterns)
}

#[day(13, answer = (36747, 36597))]
#[example(answer = (202, 201))]
fn clean_and_smudged(patterns: &[Grid<bool>]) -> (Result<usize>, Result<usize>) {
    let folds = patterns.iter().map(close_folds).collect_vec();
    (summary(&folds, 0), summary(&folds, 1))
}

fn summary(folds_by_pattern: &[Vec<Fold>], smudges: usize) -> Result<usize> {
    let mut sum = 0;
    for (folds, number) in folds_by_pattern.iter().zip(1..) {
        let mirrors = folds.iter().filter(|fold| fold.differences == smudges);
        match mirrors.exactly_one() {
            Ok(mirror) => sum += mirror.note,
            Err(all) => bail!("pattern {number} has {} lines of reflection", all.count()),
        }
    }
    Ok(sum)
}

/// The folds with at most one difference.
fn close_folds(pattern: &Grid<bool>) -> Vec<Fold> {
    let mut folds = Vec::new();
    // The columns are the rows of the transposed pattern.
    for (pattern, worth) in [(pattern, 100), (&pattern.transpose(), 1)] {
        for rows_above in 1..pattern.height() {
            if let Some(differences) = few_differences(pattern, rows_above) {
                folds.push(Fold { note: worth * rows_above, differences });
            }
        }
    }
    folds
}

/// Gives up as soon as there are two.
fn few_differences(pattern: &Grid<bool>, rows_above: usize) -> Option<usize> {
    let upward = (0..rows_above).rev();
    let downward = rows_above..pattern.height();
    let mut differences = 0;
    // `zip` stops at the nearer edge, and the rows beyond have no reflection.
    for (above, below) in upward.zip(downward) {
        let facing_cells = pattern.row(above).iter().zip(pattern.row(below));
        differences += facing_cells.filter(|(a, b)| a != b).count();
        if differences > 1 {
            return None;
        }
    }
    Some(differences)
}
