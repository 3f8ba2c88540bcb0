//! Ceres Search: with the rows laid end to end, a direction is a fixed distance between letters.
//! A blank margin keeps a word from running off the grid, or from one row on to the next.

mod reference;

use aoc_core::prelude::*;

#[input]
fn letters(text: &str) -> Result<Grid<u8>> {
    Ok(parse!(text, grid(byte_of("A-Z.")))?.padded(1, b'.'))
}

#[day(4, part = 1, answer = 2320)]
#[example(answer = 8)]
fn words(letters: &Grid<u8>) -> usize {
    let width = letters.width();
    let along = |step| count(letters, [0, step, 2 * step, 3 * step], &[b"XMAS", b"SAMX"]);
    [1, width - 1, width, width + 1].map(along).iter().sum()
}

#[day(4, part = 2, answer = 227)]
#[example(answer = 1)]
fn crosses(letters: &Grid<u8>) -> usize {
    let width = letters.width();
    let centre_and_corners = [width + 1, 0, 2, 2 * width, 2 * width + 2];
    count(letters, centre_and_corners, &[b"AMMSS", b"ASSMM", b"AMSMS", b"ASMSM"])
}

/// How often the letters at these offsets from a cell spell one of the words.
fn count<const N: usize>(letters: &Grid<u8>, offsets: [usize; N], words: &[&[u8; N]]) -> usize {
    let matches = |word: &&[u8; N]| {
        // Trying one letter from every cell at once lets the compiler use vector instructions.
        let mut fits = letters.map(|_| true);
        for (offset, &letter) in offsets.into_iter().zip(*word) {
            let cells = letters.cells().get(offset..).unwrap_or_default();
            fits.cells_mut().iter_mut().zip(cells).for_each(|(fit, &cell)| *fit &= cell == letter);
        }
        fits.count(true)
    };
    words.iter().map(matches).sum()
}
