//! Answers that a puzzle draws in block capitals.

use super::{Bounds, Grid, Point};
use crate::{Result, bail};

/// The letters that the site has been seen to draw, and a sheet of them side by side.
struct Font {
    letters: &'static str,
    height: usize,
    /// The sheet's columns, with the top row in the highest bit, and then empty ones.
    columns: [u16; 105],
}

static FONTS: [Font; 2] = [Font::new(SHEETS[0]), Font::new(SHEETS[1])];

const SHEETS: [(&str, &[&str]); 2] = [
    (
        "ABCEFGHIJKLOPRSUYZ",
        &[
            ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
            "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
            "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
            "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
            "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
            "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
        ],
    ),
    (
        "ABCEFGHJKLNPRXZ",
        &[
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
    ),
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
    read_points(&Vec::from_iter(lit))
}

fn read_points(lit: &[Point]) -> Result<String> {
    let Some(Bounds { min, max }) = Bounds::of(lit.iter().copied()) else {
        bail!("there are no letters to read: nothing is lit")
    };
    let (width, height) = (max.x.saturating_sub(min.x), max.y.saturating_sub(min.y));
    if width >= LARGEST.x || height >= LARGEST.y {
        bail!("the lit points, from {min} to {max}, are too far apart to be letters");
    }
    let mut drawing = Grid::new(width as usize + 1, height as usize + 1, false);
    for &point in lit {
        drawing[point - min] = true;
    }
    match FONTS.iter().find_map(|font| font.read(&drawing)) {
        Some(text) => Ok(text),
        None => bail!("this drawing is not all letters that the site uses:\n{drawing}"),
    }
}

impl Font {
    const fn new((letters, sheet): (&'static str, &[&str])) -> Self {
        let (mut columns, width, mut cell) = ([0; _], sheet[0].len(), 0);
        while cell < width * sheet.len() {
            let (x, y) = (cell % width, cell / width);
            columns[x] = columns[x] << 1 | (sheet[y].as_bytes()[x] == b'#') as u16;
            cell += 1;
        }
        Self { letters, height: sheet.len(), columns }
    }

    fn read(&self, drawing: &Grid<bool>) -> Option<String> {
        if drawing.height() != self.height {
            return None;
        }
        let mut drawn = vec![0; drawing.width()];
        for row in drawing.rows() {
            drawn.iter_mut().zip(row).for_each(|(bits, &lit)| *bits = *bits << 1 | u16::from(lit));
        }
        let glyphs: Vec<_> =
            self.columns.split(|&bits| bits == 0).zip(self.letters.chars()).collect();

        // Letters are matched from the left, not split at gaps: a small Y touches the next letter.
        let mut text = String::new();
        let mut rest = &drawn[..];
        while let Some(start) = rest.iter().position(|&column| column != 0) {
            let fits = |glyph: &[u16]| glyph[0] == rest[start] && rest[start..].starts_with(glyph);
            let &(glyph, letter) = glyphs.iter().find(|(glyph, _)| fits(glyph))?;
            text.push(letter);
            rest = &rest[start + glyph.len()..];
        }
        Some(text)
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
        for (letters, sheet) in SHEETS {
            assert_eq!(read_letters(lit(sheet)).unwrap(), letters);
            let packed: Vec<String> = sheet.iter().map(|row| row.replace(' ', "")).collect();
            let packed: Vec<&str> = packed.iter().map(String::as_str).collect();
            assert_eq!(read_letters(lit(&packed)).unwrap(), letters);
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
