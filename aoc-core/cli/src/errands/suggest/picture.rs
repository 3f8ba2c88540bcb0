//! Whether lines are a picture, in which a character's place matters and words mean nothing.

use super::shape::Block;
use super::token::{BLANKS, Kind, Token, is_word, tokens};

/// The kind of picture that every one of the groups of lines is.
pub(super) fn picture(groups: &[&[&str]]) -> Option<Block> {
    let characters = || groups.iter().copied().flatten().flat_map(|row| row.chars());
    if groups.iter().any(|rows| rows.len() < 2)
        || !characters().all(|c| c.is_ascii_graphic() || c == ' ')
    {
        return None;
    }
    if characters().any(|c| c == ' ') {
        return groups.iter().all(|rows| is_drawing(rows)).then_some(Block::Drawing);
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
