//! Notices a board whose indent changed when it was saved. Its columns count toward the password,
//! so such a board could give a wrong answer without any other sign.
//!
//! Trimming that leaves another net of a cube cannot be seen.

use aoc_core::prelude::*;

use super::board::{VOID, first_tile};
use super::cube::{Cube, LONGEST_NET, face_size};

/// Some row of a board starts at the left margin.
pub fn check_none_added(text: &str) -> Result<()> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let mut rows = text.lines().skip_while(is_blank).take_while(|line| !is_blank(line));
    if rows.all(|row| row.starts_with([' ', '\t'])) {
        let doubt = "every line of the board is indented, so its columns are ambiguous";
        return Err(Error::at(text.trim_start(), doubt));
    }
    Ok(())
}

/// Refuses a board that is no net, if it seems to have been one.
pub fn check_none_lost(text: &str, board: &Grid<u8>) -> Result<()> {
    let Some(size) = face_size(board) else { return Ok(()) };
    // A full rectangle is taken as it stands.
    if !board.cells().contains(&VOID) {
        return Ok(());
    }
    let lines = if folds_with_first_line_indented(board, size) {
        "the first line"
    } else if is_faces_against_the_margin(board, size) {
        "every line"
    } else {
        return Ok(());
    };
    let doubt = format!("the board is ambiguous: {lines} may have lost its leading spaces");
    Err(Error::at(text.trim_start(), doubt))
}

/// Trimming the text as a whole takes the spaces off its first line only.
fn folds_with_first_line_indented(board: &Grid<u8>, size: i64) -> bool {
    let mut indents = board.rows().map(first_tile);
    let Some(Some(0)) = indents.next() else { return false };
    let Some(Some(second_indent)) = indents.next() else { return false };
    // The first line touched the second, so it started a whole number of faces from there.
    (1 - LONGEST_NET..LONGEST_NET).any(|faces| {
        let spaces = second_indent + faces * size;
        spaces > 0 && Cube::fold(&with_first_line_indented(board, spaces)).is_some()
    })
}

fn with_first_line_indented(board: &Grid<u8>, spaces: i64) -> Grid<u8> {
    Grid::from_fn(board.width() + spaces as usize, board.height(), |at| {
        let source = if at.y == 0 { Point::new(at.x - spaces, 0) } else { at };
        board.get(source).copied().unwrap_or(VOID)
    })
}

/// That is what trimming every line makes of a net.
fn is_faces_against_the_margin(board: &Grid<u8>, size: i64) -> bool {
    board.rows().all(|row| {
        let tiles = row.iter().filter(|&&cell| cell != VOID).count() as i64;
        first_tile(row) == Some(0) && tiles % size == 0
    })
}
