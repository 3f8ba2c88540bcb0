//! A picture as lines of text: coloured half blocks, or else denser characters for brighter colours.

use std::collections::BTreeSet;
use std::fmt::Write;

use anstyle::{Color, Reset, RgbColor, Style};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthChar;

use super::canvas::Canvas;
use super::paint::paint;
use super::sheet::swatch_length;
use super::view::View;
use crate::picture::{Colour, Gradient, Scene, Shape, size};

/// From dark to bright.
const SHADES: &[u8] = b" .:-=+*%@#";
/// This many shades or fewer are spread evenly, however close their colours are.
const FEW_LEVELS: usize = 5;
const MARK: char = 'O';
/// Enough for a label of a few letters in each cell.
const MAX_ZOOM: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Palette {
    Millions,
    /// The 256 colours that every terminal has.
    Xterm,
}

impl Palette {
    fn code(self, Colour([red, green, blue]): Colour) -> Color {
        match self {
            Self::Millions => RgbColor(red, green, blue).into(),
            Self::Xterm => anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into(),
        }
    }
}

/// One character on the screen, with the colour of its strokes and the colour behind it.
type Block = (char, Colour, Colour);

/// The picture with two pixels to a character, in at most `room` columns and lines. Then its keys.
pub(crate) fn coloured(
    picture: &Scene,
    room: [usize; 2],
    palette: Palette,
) -> (Vec<String>, Vec<Key>) {
    let view = View::fit(picture.bounds(), [room[0], 2 * room[1]], MAX_ZOOM);
    let canvas = paint(picture, &view);
    let blank = Canvas::new([canvas.width, 1]);
    let halves = |y: usize| {
        let lower = if y + 1 < canvas.height { canvas.row(y + 1) } else { blank.row(0) };
        canvas
            .row(y)
            .iter()
            .zip(lower)
            .map(|(&upper, &lower)| ('▀', Colour(upper), Colour(lower)))
            .collect()
    };
    let mut blocks: Vec<Vec<Block>> = (0..canvas.height).step_by(2).map(halves).collect();
    for ([x, y], letter, colour) in letters(picture, &view) {
        let (old, upper, lower) = blocks[y / 2][x];
        blocks[y / 2][x] = (letter, colour, if old == '▀' { upper.mix(lower, 0.5) } else { lower });
    }
    let mut known = FxHashMap::default();
    // Finding the nearest of 256 colours is slow.
    let mut code = |colour| *known.entry(colour).or_insert_with(|| palette.code(colour));
    let keys = keys(picture, |colour| styled(&[('█', colour, colour)], &mut code));
    (blocks.iter().map(|line| styled(line, &mut code)).collect(), keys)
}

/// The picture without colour, and then its keys. If its cells fit in `whole` columns and lines, each is one
/// character, as in the puzzles' own drawings. Otherwise it is scaled to `room`, and keeps its proportions.
pub(crate) fn plain(
    picture: &Scene,
    whole: [usize; 2],
    room: [usize; 2],
) -> (Vec<String>, Vec<Key>) {
    let (bounds, cells) = (picture.bounds(), size(picture.bounds()));
    let is_whole = cells[0] <= whole[0] as u128 && cells[1] <= whole[1] as u128;
    // A label needs more than its cell.
    let view = if is_whole && picture.labels.is_empty() {
        View::stretch(bounds, cells.map(|cells| cells as usize))
    } else {
        let [width, height] = View::fit(bounds, [room[0], 2 * room[1]], MAX_ZOOM).pixels;
        View::stretch(bounds, [width, height.div_ceil(2)])
    };
    // A ring of characters would hide what is round it.
    let mut unmarked = picture.clone();
    let marks = Vec::from_iter(unmarked.layers.extract_if(.., |layer| layer.shape == Shape::Mark));
    let canvas = paint(&unmarked, &view);

    let levels = Vec::from_iter(BTreeSet::from_iter(
        canvas.pixels.iter().map(|&pixel| Colour(pixel).brightness()),
    ));
    let mut rows: Vec<Vec<char>> = (0..canvas.height)
        .map(|y| canvas.row(y).iter().map(|&pixel| shade(Colour(pixel), &levels)).collect())
        .collect();
    for mark in &marks {
        if let [Some(x), Some(y)] = view.cover(mark.points[0]).map(Iterator::min) {
            rows[y][x] = MARK;
        }
    }
    letters(picture, &view).for_each(|([x, y], letter, _)| rows[y][x] = letter);
    let is_mark = |colour| marks.iter().any(|mark| mark.colours.at(0.0) == colour);
    let keys =
        keys(picture, |colour| if is_mark(colour) { MARK } else { shade(colour, &levels) }.into());
    (rows.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect(), keys)
}

/// `levels` are the brightnesses in the picture, in order. If they are few, each gets a character of its own.
fn shade(colour: Colour, levels: &[u32]) -> char {
    let (level, last) = (colour.brightness(), SHADES.len() - 1);
    let index = match *levels {
        [least, .., most] if levels.len() > FEW_LEVELS => {
            ((level.clamp(least, most) - least) as usize * last).div_ceil((most - least) as usize)
        }
        [_, _, ..] => levels.partition_point(|&other| other < level) * last / (levels.len() - 1),
        _ if level <= Colour::BACKGROUND.brightness() => 0,
        _ => last,
    };
    SHADES[index.min(last)].into()
}

/// The letters of the labels, each with its pixel.
fn letters(picture: &Scene, view: &View) -> impl Iterator<Item = ([usize; 2], char, Colour)> {
    let [width, height] = view.pixels;
    picture.labels.iter().filter(|label| picture.bounds().contains(label.at)).flat_map(
        move |label| {
            let (length, [x, y]) =
                (label.text.chars().count(), view.centre(label.at).map(|at| at as usize));
            let left = x.saturating_sub(length / 2).min(width.saturating_sub(length));
            // A control character would command the terminal, and a wide one would shift the rest of its line.
            let narrow = label
                .text
                .chars()
                .map(|letter| if letter.width() == Some(1) { letter } else { '?' });
            narrow
                .zip(left..width)
                .map(move |(letter, x)| ([x, y.min(height - 1)], letter, label.colour))
        },
    )
}

pub(crate) struct Key {
    /// It may hold styles.
    pub swatch: String,
    pub meaning: String,
}

fn keys(picture: &Scene, mut character: impl FnMut(Colour) -> String) -> Vec<Key> {
    let mut swatch = |colours: Gradient| {
        let length = swatch_length(colours);
        (0..length).map(|index| character(colours.nth(index, length))).collect()
    };
    picture
        .keys
        .iter()
        .map(|(colours, meaning)| Key { swatch: swatch(*colours), meaning: meaning.clone() })
        .collect()
}

/// The caption, and the most columns that a line of all the keys takes.
pub(crate) fn words(picture: &Scene) -> (&str, usize) {
    let keys = picture
        .keys
        .iter()
        .map(|(colours, meaning)| swatch_length(*colours) + meaning.chars().count() + 4);
    (&picture.caption, keys.sum())
}

fn styled(blocks: &[Block], mut code: impl FnMut(Colour) -> Color) -> String {
    let mut line = String::new();
    for alike in blocks.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
        let (_, strokes, behind) = alike[0];
        _ = write!(
            line,
            "{}",
            Style::new().fg_color(Some(code(strokes))).bg_color(Some(code(behind)))
        );
        line.extend(alike.iter().map(|block| block.0));
    }
    line + &Reset.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::scene_of;
    use crate::{Bounds, Grid, Picture, Point};

    fn drawn(picture: &Picture, room: [usize; 2]) -> String {
        plain(&scene_of(picture.clone()).unwrap(), room, room).0.join("\n")
    }

    #[test]
    fn layers_go_over_one_another_in_order() {
        let corners = [(-2, -1), (2, -1), (2, 1), (0, 3)].map(|(x, y)| Point::new(x, y));
        let picture = Picture::new()
            .path(corners, Colour::GREY)
            .points([corners[1]], Colour::WHITE)
            .mark(corners[0], Colour::RED);
        assert_eq!(drawn(&picture, [9, 9]), "O===#\n    =\n    =\n   =\n  =");
    }

    #[test]
    fn a_window_crops_and_pads() {
        let picture = Picture::grid(&Grid::new(3, 3, ()), |()| Colour::WHITE)
            .path([Point::new(-1_000_000_000, 3), Point::new(1_000_000_000, 3)], Colour::GREY)
            .points([Point::new(9, 9), Point::new(-3, 1)], Colour::RED)
            .mark(Point::new(9, 9), Colour::RED)
            .within(Bounds { min: Point::new(-2, 1), max: Point::new(1, 3) });
        assert_eq!(drawn(&picture, [9, 9]), "  ##\n  ##\n====");
    }

    #[test]
    fn the_farthest_points_survive_scaling() {
        let ends = [i64::MIN, i64::MAX].map(|end| Point::new(end, end));
        assert_eq!(drawn(&Picture::new().points(ends, Colour::RED), [6, 9]), "#\n\n     #");
    }

    #[test]
    fn a_large_grid_is_blended_down() {
        let stripes = Grid::from_fn(120, 40, |at| at.x >= 80 || at.x >= 40 && at.x % 2 == 0);
        let picture =
            Picture::grid(&stripes, |&lit| if lit { Colour::WHITE } else { Colour::BLACK });
        assert_eq!(drawn(&picture, [6, 9]), "  ==##");
    }

    #[test]
    fn a_label_cannot_command_the_terminal() {
        let picture = Picture::new().label(Point::ORIGIN, "\x1b[2J雪", Colour::RED);
        assert_eq!(drawn(&picture, [9, 9]), "\n ?[2J?\n");
    }
}
