//! Answers that a solver draws.

use std::collections::BTreeSet;

use crate::{Point, read_letters};

const DARK: &str = " ._·░⬛";

/// The text, with each drawing of letters replaced by a line that has those letters.
pub(super) fn spelt_out(text: &str) -> String {
    let lines = Vec::from_iter(text.lines());
    let blocks = lines.chunk_by(|a, b| is_drawn(a) && is_drawn(b));
    Vec::from_iter(blocks.map(|rows| letters(rows).unwrap_or_else(|| rows.join("\n")))).join("\n")
}

fn letters(rows: &[&str]) -> Option<String> {
    let lit = (0..).zip(rows).flat_map(|(y, row)| {
        let cells = (0..).zip(row.chars());
        cells.filter(|&(_, cell)| !DARK.contains(cell)).map(move |(x, _)| Point::new(x, y))
    });
    if rows.len() > 1 { read_letters(lit).ok() } else { None }
}

fn is_drawn(row: &str) -> bool {
    let marks = BTreeSet::from_iter(row.chars().filter(|&cell| !DARK.contains(cell)));
    let is_ink = |mark: &char| !mark.is_alphanumeric() || "XxOo".contains(*mark);
    !row.is_empty() && marks.len() <= 1 && marks.iter().all(is_ink)
}
