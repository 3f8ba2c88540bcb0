//! Ceres Search: part 1 counts `XMAS` in a word search, in all eight directions. Part 2 counts the
//! places where two diagonal `MAS` cross at their `A`.
//!
//! A grid keeps its rows end to end in one list. There, each neighbour of a cell is a fixed
//! distance further on, which we call its offset:
//!
//! ```text
//!                 the cell     1
//!     width - 1   width        width + 1
//! ```
//!
//! So both parts ask one question: from how many cells do the letters at certain offsets spell a
//! certain word? A margin of dots keeps a word from running off one row and on to the next.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn letters(text: &str) -> Result<Grid<u8>> {
    let letters = parse!(text, grid(byte_of("A-Z.")))?;
    Ok(letters.padded(1, b'.'))
}

#[day(4, part = 1, answer = 2270)]
#[example(answer = 8)]
fn words(letters: &Grid<u8>) -> usize {
    let width = letters.width();
    let mut found = 0;
    for step in [1, width - 1, width, width + 1] {
        let line = [0, step, 2 * step, 3 * step];
        // The word spelt backward stands for the opposite direction.
        found += count(letters, &line, "XMAS") + count(letters, &line, "SAMX");
    }
    found
}

#[day(4, part = 2, answer = 239)]
#[example(answer = 1)]
fn crosses(letters: &Grid<u8>) -> usize {
    let width = letters.width();
    // The two top corners of a square of 3 by 3, its centre, and its two bottom corners.
    let cross = [0, 2, width + 1, 2 * width, 2 * width + 2];
    // Each `M` must face an `S`, so the two `M` share the top, the bottom, the left or the right.
    let spellings = ["MMASS", "SSAMM", "MSAMS", "SMASM"];
    spellings.into_iter().map(|word| count(letters, &cross, word)).sum()
}

/// From how many cells the letters at these offsets spell the word.
fn count(letters: &Grid<u8>, offsets: &[usize], word: &str) -> usize {
    // Test one letter from every cell, and then the next. Unlike a test of one cell at a time, this
    // loop has no branch, so the compiler can have it compare many cells in one instruction.
    let mut still_fits = letters.map(|_| true);
    for (&offset, wanted) in offsets.iter().zip(word.bytes()) {
        let further_on = letters.cells().get(offset..).unwrap_or_default();
        for (fits, &letter) in still_fits.cells_mut().iter_mut().zip(further_on) {
            *fits &= letter == wanted;
        }
    }
    still_fits.count(true)
}
