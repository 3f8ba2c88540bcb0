//! Cathode-Ray Tube: every word of the program takes one cycle, and letters sit five pixels apart.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Six rows of four pixels, a hexadecimal digit each.
const FONT: [(char, u32); 16] = [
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
fn is_lit(glyph: u32, pixel: usize) -> bool {
    pixel % 5 < 4 && glyph >> (23 - 4 * (pixel / 40) - pixel % 5) & 1 == 1
}

fn covers(x: i64, pixel: usize) -> bool {
    x.abs_diff(pixel as i64 % 40) < 2
}

#[generator(10, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut glyphs = [0; 8].map(|_| rng.pick(&FONT).1);
    // X cannot change before the third cycle, so the first two pixels are always lit.
    while !(is_lit(glyphs[0], 0) && is_lit(glyphs[0], 1)) {
        glyphs[0] = rng.pick(&FONT).1;
    }
    let fits = |x, pixel| pixel >= 240 || covers(x, pixel) == is_lit(glyphs[pixel % 40 / 5], pixel);

    // A larger program runs on after the screen is drawn.
    let cycles = scaled(240, scale, 240);
    let (mut text, mut x, mut pixel) = (String::new(), 1, 0);
    while pixel < cycles {
        if pixel + 1 == cycles || (fits(x, pixel + 2) && rng.chance(0.4)) {
            text += "noop\n";
            pixel += 1;
        } else {
            // Whatever the next two pixels are, some place of the sprite draws them.
            pixel += 2;
            let places = (-1..=40).filter(|&x| fits(x, pixel) && fits(x, pixel + 1));
            let next = *rng.pick(&places.collect_vec());
            text += &format!("addx {}\n", next - x);
            x = next;
        }
    }
    text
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
        let pixels = (0..240).filter(|pixel| pixel % 40 / 5 == cell);
        let is_drawn = |glyph| pixels.clone().all(|pixel| screen[pixel] == is_lit(glyph, pixel));
        Ok(FONT.iter().find(|&&(_, glyph)| is_drawn(glyph)).ok_or("a cell holds no letter")?.0)
    };
    (0..8).map(letter).collect()
}

fn x_during(text: &str, cycle: usize) -> Result<i64> {
    let words = text.split_whitespace().take(cycle).collect_vec();
    ensure!(words.len() == cycle, "the program ends before cycle {cycle}");
    let mut changes = words[..cycle - 1].iter().filter_map(|word| word.parse().ok());
    Ok(changes.try_fold(1, i64::checked_add).ok_or("X passes 64 bits")?)
}

unusual_inputs!(
    10,
    [
        Unusual::new("noop\naddx 4").refused(1, "ends after 3 cycles"),
        Unusual::new("noop\n".repeat(239)).refused(2, "before the screen is drawn"),
        Unusual::new("noop\n".repeat(240)).gives(1, 720).refused(2, "not all letters"),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:1").slow(),
    ]
);
