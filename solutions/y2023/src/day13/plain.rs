//! Tries the smudge on every cell.

use aoc_core::prelude::*;

#[day(13, part = 1, variant = "plain", input = super)]
fn clean(patterns: &[Grid<bool>]) -> i64 {
    patterns.iter().flat_map(mirrors).map(Line::note).sum()
}

#[day(13, part = 2, variant = "plain", input = super)]
fn smudged(patterns: &[Grid<bool>]) -> Option<i64> {
    patterns.iter().map(|pattern| new_mirror(pattern).map(Line::note)).sum()
}

fn new_mirror(pattern: &Grid<bool>) -> Option<Line> {
    let old = mirrors(pattern);
    pattern.points().find_map(|smudge| {
        let mut cleaned = pattern.clone();
        cleaned[smudge] = !pattern[smudge];
        mirrors(&cleaned).into_iter().find(|line| !old.contains(line))
    })
}

fn mirrors(pattern: &Grid<bool>) -> Vec<Line> {
    let mut lines = Line::all(pattern);
    lines.retain(|line| line.facing_cells(pattern).all(|(a, b)| pattern[a] == pattern[b]));
    lines
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    AfterColumns(i64),
    AfterRows(i64),
}

impl Line {
    pub(super) fn all(pattern: &Grid<bool>) -> Vec<Self> {
        let upright = (1..pattern.size().x).map(Self::AfterColumns);
        let level = (1..pattern.size().y).map(Self::AfterRows);
        upright.chain(level).collect()
    }

    fn note(self) -> i64 {
        match self {
            Self::AfterColumns(columns) => columns,
            Self::AfterRows(rows) => 100 * rows,
        }
    }

    /// The pairs of cells that a fold along this line brings together.
    pub(super) fn facing_cells(self, pattern: &Grid<bool>) -> impl Iterator<Item = (Point, Point)> {
        let size = pattern.size();
        let (line, across, along) = match self {
            Self::AfterColumns(columns) => (columns, size.x, size.y),
            Self::AfterRows(rows) => (rows, size.y, size.x),
        };
        let cell = move |across, along| match self {
            Self::AfterColumns(_) => Point::new(across, along),
            Self::AfterRows(_) => Point::new(along, across),
        };
        let facing_lines = (0..line).rev().zip(line..across);
        facing_lines.flat_map(move |(a, b)| (0..along).map(move |at| (cell(a, at), cell(b, at))))
    }
}
