//! Cathode-Ray Tube: every word of the program takes one cycle, and letters sit five pixels apart.

use aoc_core::prelude::*;
use itertools::Itertools;

/// Six rows of four pixels, a hexadecimal digit each.
pub const FONT: [(char, u32); 16] = [
    ('A', 0x699f99),
    ('B', 0xe9e99e),
    ('C', 0x698896),
    ('E', 0xf8e88f),
    ('F', 0xf8e888),
    ('G', 0x698b97),
    ('H', 0x99f999),
    ('J', 0x311196),
    ('K', 0x9acaa9),
    ('L', 0x88888f),
    ('O', 0x699996),
    ('P', 0xe99e88),
    ('R', 0xe99ea9),
    ('S', 0x78861e),
    ('U', 0x999996),
    ('Z', 0xf1248f),
];

/// Whether `glyph` lights a pixel of the screen that falls in its cell.
pub fn is_lit(glyph: u32, pixel: usize) -> bool {
    let row = pixel / 40;
    let column = pixel % 5;
    // The fifth column is the gap between letters, and the top left pixel is the highest of 24 bits.
    column < 4 && (glyph >> (23 - 4 * row - column)) & 1 == 1
}

/// Whether a sprite at `x` covers a pixel.
pub fn covers(x: i64, pixel: usize) -> bool {
    x.abs_diff(pixel as i64 % 40) < 2
}

/// Which of the eight letters a pixel belongs to.
pub fn cell_of(pixel: usize) -> usize {
    pixel % 40 / 5
}

#[day(10, part = 1, variant = "plain")]
fn signal_strengths(text: &str) -> Result<i128> {
    let strength = |cycle: u8| Ok(i128::from(cycle) * i128::from(x_during(text, cycle.into())?));
    [20, 60, 100, 140, 180, 220].into_iter().map(strength).sum()
}

#[day(10, part = 2, variant = "plain")]
fn letters(text: &str) -> Result<String> {
    let screen: Vec<bool> =
        (0..240).map(|pixel| x_during(text, pixel + 1).map(|x| covers(x, pixel))).try_collect()?;
    let letter = |cell: usize| {
        let pixels = (0..240).filter(|pixel| cell_of(*pixel) == cell);
        let is_drawn = |glyph| pixels.clone().all(|pixel| screen[pixel] == is_lit(glyph, pixel));
        let found = FONT.into_iter().find(|&(_, glyph)| is_drawn(glyph));
        let (letter, _) = found.ok_or("a cell holds no letter")?;
        Ok(letter)
    };
    (0..8).map(letter).collect()
}

fn x_during(text: &str, cycle: usize) -> Result<i64> {
    let words = text.split_whitespace().take(cycle).collect_vec();
    ensure!(words.len() == cycle, "the program ends before cycle {cycle}");
    let mut changes = words[..cycle - 1].iter().filter_map(|word| word.parse().ok());
    Ok(changes.try_fold(1, i64::checked_add).ok_or("X passes 64 bits")?)
}
