//! Answers that a puzzle draws in block capitals.

use super::{Bounds, Grid, Point};
use crate::{Result, bail};

/// The letters that the site has been seen to draw, and a sheet of them side by side.
struct Font {
    letters: &'static str,
    sheet: &'static [&'static str],
}

const FONTS: [Font; 2] = [
    Font {
        letters: "ABCEFGHIJKLOPRSUYZ",
        sheet: &[
            ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
            "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
            "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
            "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
            "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
            "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
        ],
    },
    Font {
        letters: "ABCEFGHJKLNPRXZ",
        sheet: &[
            "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
            ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
            "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
            "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
            "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
            "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
            "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
            "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
            "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
            "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
        ],
    },
];

/// A drawing of more cells than this holds no answer, and is not shown in the error.
const LARGEST: Point = Point::new(400, 20);

/// The text that the `lit` points spell in either of the site's fonts, 6 or 10 cells high.
///
/// ```
/// # use aoc_core::prelude::*;
/// let mut screen = Grid::new(8, 6, false);
/// for step in 0..6 {
///     screen[Point::new(2, step)] = true;
///     screen[Point::new(2 + step.min(3), 5)] = true;
/// }
/// assert_eq!(read_letters(screen.find_all(true))?, "L");
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// If the points are not all letters. The message draws them, for you to read.
#[doc(alias = "ocr")]
pub fn read_letters(lit: impl IntoIterator<Item = Point>) -> Result<String> {
    let lit: Vec<Point> = lit.into_iter().collect();
    let Some(Bounds { min, max }) = Bounds::of(lit.iter().copied()) else {
        bail!("there are no letters to read: nothing is lit")
    };
    let (width, height) = (max.x.saturating_sub(min.x), max.y.saturating_sub(min.y));
    if width >= LARGEST.x || height >= LARGEST.y {
        bail!("the lit points, from {min} to {max}, are too far apart to be letters");
    }
    let mut drawing = Grid::new(width as usize + 1, height as usize + 1, false);
    for point in lit {
        drawing[point - min] = true;
    }
    match FONTS.iter().find_map(|font| font.read(&drawing)) {
        Some(text) => Ok(text),
        None => bail!("this drawing is not all letters that the site uses:\n{drawing}"),
    }
}

impl Font {
    fn read(&self, drawing: &Grid<bool>) -> Option<String> {
        if drawing.height() != self.sheet.len() {
            return None;
        }
        let row_bits = |x| drawing.rows().fold(0, |bits, row| bits << 1 | u16::from(row[x]));
        let drawn: Vec<u16> = (0..drawing.width()).map(row_bits).collect();
        let sheet: Vec<u16> = (0..self.sheet[0].len()).map(|x| self.column(x)).collect();
        let glyphs = || sheet.split(|&column| column == 0).zip(self.letters.chars());

        // Letters are matched from the left, not split at gaps: a small Y touches the next letter.
        let mut text = String::new();
        let mut rest = &drawn[..];
        while let Some(start) = rest.iter().position(|&column| column != 0) {
            let (glyph, letter) = glyphs().find(|(glyph, _)| rest[start..].starts_with(glyph))?;
            text.push(letter);
            rest = &rest[start + glyph.len()..];
        }
        Some(text)
    }

    fn column(&self, x: usize) -> u16 {
        self.sheet.iter().fold(0, |bits, row| bits << 1 | u16::from(row.as_bytes()[x] == b'#'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lit(rows: &[&str]) -> Vec<Point> {
        let grid = Grid::from_cells(rows[0].len(), rows.concat().into_bytes());
        grid.find_all(b'#').map(|point| point + Point::new(-70, 9)).collect()
    }

    #[test]
    fn every_letter_is_told_from_the_others_with_or_without_gaps() {
        for font in &FONTS {
            assert_eq!(read_letters(lit(font.sheet)).unwrap(), font.letters);
            let packed: Vec<String> = font.sheet.iter().map(|row| row.replace(' ', "")).collect();
            let packed: Vec<&str> = packed.iter().map(String::as_str).collect();
            assert_eq!(read_letters(lit(&packed)).unwrap(), font.letters);
        }
    }

    #[test]
    fn what_is_no_letter_is_drawn_in_the_error() {
        let error = read_letters(lit(&["#.", ".#"])).unwrap_err().to_string();
        assert!(error.ends_with(":\n#.\n.#"), "{error}");
        assert!(read_letters([]).is_err());
        assert!(read_letters([Point::new(i64::MIN, 0), Point::new(i64::MAX, 0)]).is_err());
    }
}
