//! Like a Rogue: each row of traps follows from the row above. Count the safe tiles in 40 rows
//! (part 1) and in 400,000 (part 2).
//!
//! The puzzle's four rules come to one: a tile is a trap if exactly one of the tiles above left and
//! above right is. With a bit for each tile, a whole row is `(row << 1) ^ (row >> 1)`. A row of over
//! 128 tiles takes several words, which pass a bit to each other. The limit is 20 billion tiles.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const WORD: usize = u128::BITS as usize;
const MOST_TILES: u64 = 20_000_000_000;

#[input]
fn first_row(text: &str) -> Result<&str> {
    parse!(text, word_of(".^"))
}

#[day(18, part = 1, answer = 1972, with(rows = 40))]
#[example(answer = 219)]
#[day(18, part = 2, answer = 20002823, with(rows = 400_000))]
#[example(answer = 5499, with(rows = 1000))]
fn safe_tiles(first_row: &str, rows: u64) -> Result<u64> {
    let width = first_row.len();
    let words = width.div_ceil(WORD);
    limit(rows.saturating_mul((words * WORD) as u64), MOST_TILES, "tiles, in rows of whole words")?;
    let mut row = vec![0_u128; words];
    for (tile, _) in first_row.match_indices('^') {
        row[tile / WORD] |= 1 << (tile % WORD);
    }
    let within_last_word = u128::MAX >> (words * WORD - width);
    let mut traps = 0;
    for _ in 0..rows {
        let mut previous = 0;
        for index in 0..words {
            let word = row[index];
            let next = row.get(index + 1).unwrap_or(&0);
            traps += u64::from(word.count_ones());
            let above_left = word << 1 | previous >> (WORD - 1);
            let above_right = word >> 1 | next << (WORD - 1);
            row[index] = above_left ^ above_right;
            previous = word;
        }
        row[words - 1] &= within_last_word;
    }
    Ok(rows * width as u64 - traps)
}
