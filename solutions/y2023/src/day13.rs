//! Point of Incidence: fold each pattern along every line and count the cells that differ. None do
//! at the mirror, and exactly one does at the mirror that the smudge hides.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

#[input]
fn patterns(text: &str) -> Result<Vec<Grid<bool>>> {
    parse!(text, sections(grid(one_of("#" => true, "." => false))))
}

#[day(13, answer = (36747, 36597))]
#[example(answer = (202, 201))]
fn clean_and_smudged(patterns: &[Grid<bool>]) -> (Result<usize>, Result<usize>) {
    let folds = patterns.iter().map(close_folds).collect_vec();
    let summary = |smudges: usize| {
        let note = |(folds, number): (&Vec<Fold>, usize)| {
            let mirrors = folds.iter().filter(|fold| fold.differences == smudges);
            match mirrors.exactly_one() {
                Ok(mirror) => Ok(mirror.note),
                Err(all) => bail!("pattern {number} has {} lines of reflection", all.count()),
            }
        };
        folds.iter().zip(1..).map(note).sum()
    };
    (summary(0), summary(1))
}

struct Fold {
    /// What its line adds to the summary.
    note: usize,
    differences: usize,
}

/// The folds with at most one difference.
fn close_folds(pattern: &Grid<bool>) -> Vec<Fold> {
    let mut folds = Vec::new();
    for (pattern, worth) in [(pattern, 100), (&pattern.transpose(), 1)] {
        for line in 1..pattern.height() {
            let mut facing_rows = (0..line).rev().zip(line..pattern.height());
            let differences = facing_rows.try_fold(0, |so_far, (above, below)| {
                let cells = pattern.row(above).iter().zip(pattern.row(below));
                Some(so_far + cells.filter(|(a, b)| a != b).count()).filter(|&count| count <= 1)
            });
            folds.extend(differences.map(|differences| Fold { note: worth * line, differences }));
        }
    }
    folds
}
