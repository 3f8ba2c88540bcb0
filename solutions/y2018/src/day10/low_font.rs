//! Letters that are 8 high. Real inputs never have them, but the puzzle's example does, and only two are known.

use aoc_core::prelude::*;

const HEIGHT: i64 = 8;
const WIDEST: i64 = 400;

/// Each letter's columns, with the top row in the lowest bit.
const GLYPHS: [(char, &[u8]); 2] =
    [('H', &[0xff, 0x08, 0x08, 0x08, 0xff]), ('I', &[0x81, 0xff, 0x81])];

pub fn read(lit: &[Point]) -> Option<String> {
    let bounds = Bounds::of(lit.iter().copied())?;
    if bounds.size().y != HEIGHT || bounds.size().x > WIDEST {
        return None;
    }
    let mut columns = vec![0_u8; bounds.size().x as usize];
    for &point in lit {
        let at = point - bounds.min;
        columns[at.x as usize] |= 1 << at.y;
    }
    let mut text = String::new();
    for drawn in columns.split(|&column| column == 0).filter(|drawn| !drawn.is_empty()) {
        let (letter, _) = GLYPHS.iter().find(|(_, glyph)| *glyph == drawn)?;
        text.push(*letter);
    }
    Some(text)
}
