//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::{FONT, cell_of, covers, is_lit};

/// A program that draws eight random letters. Like a real one, it never adds 0, and it ends with a `noop`.
#[generator(10, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut glyphs = [0; 8].map(|_| rng.pick(&FONT).1);
    // X cannot change before the third cycle, so the first two pixels are always lit.
    while !(is_lit(glyphs[0], 0) && is_lit(glyphs[0], 1)) {
        glyphs[0] = rng.pick(&FONT).1;
    }
    let fits = |x, pixel| pixel >= 240 || covers(x, pixel) == is_lit(glyphs[cell_of(pixel)], pixel);

    // A larger program runs on after the screen is drawn.
    let cycles = scaled(240, scale, 240);
    let mut text = String::new();
    let mut x = 1;
    let mut pixel = 0;
    while pixel < cycles {
        // Whatever two pixels are, some place of the sprite draws them. If it is not a new one, the sprite stays.
        let is_new_place = |&to: &i64| to != x && fits(to, pixel + 2) && fits(to, pixel + 3);
        let places = (-1..=39).filter(is_new_place).collect_vec();
        if pixel + 2 >= cycles || places.is_empty() || (fits(x, pixel + 2) && rng.chance(0.4)) {
            text += "noop\n";
            pixel += 1;
        } else {
            pixel += 2;
            let next = *rng.pick(&places);
            text += &format!("addx {}\n", next - x);
            x = next;
        }
    }
    // In no real program would the sprite light a pixel just past the screen.
    if (3..=38).contains(&x) { text } else { program(rng, scale) }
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
