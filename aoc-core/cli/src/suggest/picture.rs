//! Whether lines are a picture, in which a character's place matters and words mean nothing.

use super::shape::Block;
use super::token::{BLANKS, Kind, Token, is_number, is_word, tokens};

/// The kind of picture that every one of the groups of lines is.
pub(super) fn picture(groups: &[&[&str]]) -> Option<Block> {
    let characters = || groups.iter().copied().flatten().flat_map(|row| row.chars());
    if groups.iter().any(|rows| rows.len() < 2)
        || !characters().all(|c| c.is_ascii_graphic() || c == ' ')
    {
        return None;
    }
    if characters().any(|c| c == ' ') {
        return groups
            .iter()
            .all(|rows| is_drawing(rows) || is_aligned_both_ways(rows))
            .then_some(Block::Drawing);
    }
    // Moves may be wrapped into a rectangle.
    if characters().all(|c| "^v<>".contains(c)) || !groups.iter().all(|rows| is_grid(rows)) {
        return None;
    }
    Some(if characters().all(|c| c.is_ascii_digit()) { Block::DigitGrid } else { Block::Grid })
}

/// Mostly marks, placed by indentation or by wide gaps.
fn is_drawing(rows: &[&str]) -> bool {
    let count = |test: &dyn Fn(char) -> bool| {
        rows.iter().map(|row| row.chars().filter(|&c| test(c)).count()).sum::<usize>()
    };
    let is_placed = rows.iter().any(|row| row.starts_with(' ') || row.contains("   "));
    is_placed && count(&|c| !is_word(c) && !BLANKS.contains(&c)) > count(&is_word)
}

/// Columns of numbers, some set to the left and some to the right: that is no padding, so it means something.
fn is_aligned_both_ways(rows: &[&str]) -> bool {
    let mut is_used = vec![false; rows.iter().map(|row| row.len()).max().unwrap_or(0)];
    for (at, _) in rows.iter().flat_map(|row| row.match_indices(|c| c != ' ')) {
        is_used[at] = true;
    }
    let (mut start, mut columns, mut to_the_left, mut to_the_right) = (0, 0, false, false);
    for width in is_used.split(|used| !used).map(<[bool]>::len) {
        for row in rows.iter().filter(|_| width > 0) {
            let cell = row.get(start..row.len().min(start + width)).unwrap_or_default();
            if cell.trim().is_empty() || cell.trim().contains(' ') {
                return false;
            }
            if is_number(cell.trim()) {
                to_the_left |= cell.trim_end().len() < width;
                to_the_right |= cell.starts_with(' ');
            }
        }
        (start, columns) = (start + width + 1, columns + usize::from(width > 0));
    }
    columns > 2 && to_the_left && to_the_right
}

fn is_grid(rows: &[&str]) -> bool {
    let (width, height) = (rows[0].len(), rows.len());
    if width < 2 || rows.iter().any(|row| row.len() != width) {
        return false;
    }
    let all = |test: fn(char) -> bool| rows.iter().all(|row| row.chars().all(test));
    if all(is_word) {
        // A list of codes or numbers is far longer than it is wide, or small.
        let is_uniform = all(|c| c.is_ascii_digit()) || all(|c| c.is_ascii_alphabetic());
        return is_uniform && width >= 5 && height >= 4 && (height <= 2 * width || width > 64);
    }
    // Records of one width have values in every row, with the same marks between them.
    let outline = |row| {
        Vec::from_iter(
            tokens(row)
                .into_iter()
                .map(|token: Token| (token.kind == Kind::Mark).then_some(token.text)),
        )
    };
    let first = outline(rows[0]);
    let has_commas = rows.iter().all(|row| row.contains(','));
    !has_commas && (!first.contains(&None) || rows.iter().any(|row| outline(row) != first))
}
