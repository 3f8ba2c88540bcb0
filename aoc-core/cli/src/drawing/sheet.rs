//! A picture as an image: its pixels, with its labels on them and its caption and key below.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

pub(crate) use super::canvas::Canvas;
use super::paint::paint;
use super::view::View;
use crate::picture::{Colour, Gradient, MAX_CELLS, Scene, Shape};
use crate::{Result, ensure};

/// The longer side: the first of these, or up to the second if a grid needs that to give each cell a pixel.
const USUAL_SIZES: [usize; 2] = [800, 4000];
/// What a GIF can hold.
const MAX_SIDE: usize = u16::MAX as usize;

const FONT: (FontWeight, RasterHeight) = (FontWeight::Regular, RasterHeight::Size16);
const LETTER: [usize; 2] = [get_raster_width(FONT.0, FONT.1), FONT.1.val()];
const LINE: usize = LETTER[1] + 2;
const MARGIN: usize = 10;
/// The letters that a line of the caption has room for, however narrow the picture.
const SHORTEST_LINE: usize = 40;
const INK: Colour = Colour::hex(0xd8dae6);

/// The measurements of an image. The frames of an animation all share those of the first.
pub(crate) struct Sheet {
    /// The pixels for the picture itself.
    room: [usize; 2],
    /// The letters in a line of the caption.
    line_length: usize,
    pub size: [usize; 2],
}

/// A word of the caption, or a key, at its column and line.
struct Phrase<'a> {
    at: [usize; 2],
    swatch: Option<Gradient>,
    text: &'a str,
}

impl Sheet {
    /// For a picture whose longer side is at most `size` pixels.
    pub fn of(picture: &Scene, size: Option<usize>) -> Result<Self> {
        let grid_side =
            picture.cells.as_ref().map_or(0, |(_, grid)| grid.width().max(grid.height()));
        let side = size.unwrap_or(grid_side.clamp(USUAL_SIZES[0], USUAL_SIZES[1]));
        let room = View::fit(picture.bounds(), [side; 2], usize::MAX).pixels;
        let is_bare = picture.caption.is_empty() && picture.keys.is_empty();
        let width = if is_bare { room[0] } else { room[0].max(SHORTEST_LINE * LETTER[0]) };
        let line_length = width / LETTER[0];
        let below =
            phrases(picture, line_length).last().map_or(0, |last| MARGIN + (last.at[1] + 1) * LINE);
        Ok(Self { room, line_length, size: with_margins([width, room[1].saturating_add(below)])? })
    }

    /// The picture with smooth edges, for a format that has colours to spare.
    pub fn draw_smooth(&self, picture: &Scene) -> Canvas {
        let has_edges = picture.layers.iter().any(|layer| layer.shape != Shape::Cells);
        if !has_edges || 4 * self.room[0] * self.room[1] > MAX_CELLS {
            return self.draw(picture);
        }
        let view = View::fit(picture.bounds(), self.room, usize::MAX);
        let doubled = View::stretch(picture.bounds(), view.pixels.map(|pixels| 2 * pixels));
        self.finish(picture, &view, &paint(picture, &doubled).halved())
    }

    pub fn draw(&self, picture: &Scene) -> Canvas {
        let view = View::fit(picture.bounds(), self.room, usize::MAX);
        self.finish(picture, &view, &paint(picture, &view))
    }

    fn finish(&self, picture: &Scene, view: &View, painted: &Canvas) -> Canvas {
        let mut canvas = Canvas::new(self.size);
        let corner =
            [(self.size[0] - painted.width) / 2, MARGIN + (self.room[1] - painted.height) / 2];
        canvas.paste(painted, corner);

        for label in picture.labels.iter().filter(|label| picture.bounds().contains(label.at)) {
            let (centre, size) =
                (view.centre(label.at), [label.text.chars().count() * LETTER[0], LETTER[1]]);
            let start = |axis: usize| {
                let centred = (corner[axis] + centre[axis] as usize).saturating_sub(size[axis] / 2);
                centred.min(self.size[axis].saturating_sub(size[axis]))
            };
            write(&mut canvas, [start(0), start(1)], &label.text, label.colour);
        }
        for Phrase { at: [column, line], swatch, text } in phrases(picture, self.line_length) {
            let (mut left, top) =
                (MARGIN + column * LETTER[0], 2 * MARGIN + self.room[1] + line * LINE);
            if let Some(swatch) = swatch {
                let width = swatch_length(swatch) * LETTER[0];
                for x in 0..width {
                    canvas.rectangle(
                        [left + x..left + x + 1, top + 3..top + 13],
                        swatch.nth(x, width),
                    );
                }
                left += width + LETTER[0];
            }
            write(&mut canvas, [left, top], text, INK);
        }
        canvas
    }
}

/// A text as an image, line for line.
pub(crate) fn typeset(text: &str) -> Result<Canvas> {
    let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or_default();
    let mut canvas = Canvas::new(with_margins([longest * LETTER[0], text.lines().count() * LINE])?);
    for (index, line) in text.lines().enumerate() {
        write(&mut canvas, [MARGIN, MARGIN + index * LINE], line, INK);
    }
    Ok(canvas)
}

/// The size of the whole image, if there is memory for it.
fn with_margins(size: [usize; 2]) -> Result<[usize; 2]> {
    let [width, height] = size.map(|side| side.saturating_add(2 * MARGIN));
    ensure!(
        width.max(height) <= MAX_SIDE && width * height <= MAX_CELLS,
        "an image of {width} by {height} pixels passes the limit of {MAX_CELLS} pixels, and {MAX_SIDE} to a side"
    );
    Ok([width, height])
}

/// In letters.
pub(super) fn swatch_length(swatch: Gradient) -> usize {
    if swatch.is_plain() { 2 } else { 6 }
}

/// The caption's words and then the keys, flowed into lines.
fn phrases(picture: &Scene, line_length: usize) -> Vec<Phrase<'_>> {
    let words = picture
        .caption
        .lines()
        .map(|line| Vec::from_iter(line.split(' ').map(|word| (None, word))));
    let keys = picture.keys.iter().map(|(swatch, text)| (Some(*swatch), text.as_str())).collect();
    let (mut phrases, mut line) = (Vec::new(), 0);
    for paragraph in words.chain([keys]) {
        let mut column = 0;
        for (swatch, text) in paragraph {
            let length =
                swatch.map_or(0, |swatch| swatch_length(swatch) + 1) + text.chars().count();
            if column > 0 && column + length > line_length {
                (column, line) = (0, line + 1);
            }
            phrases.push(Phrase { at: [column, line], swatch, text });
            column += length + if swatch.is_some() { 3 } else { 1 };
        }
        line += 1;
    }
    phrases
}

fn write(canvas: &mut Canvas, [left, top]: [usize; 2], text: &str, colour: Colour) {
    let raster = |letter| get_raster(letter, FONT.0, FONT.1);
    let glyphs = text.chars().filter_map(|letter| raster(letter).or(raster('?')));
    for (glyph, left) in glyphs.zip((left..canvas.width).step_by(LETTER[0])) {
        for (row, y) in glyph.rows().zip(top..) {
            for (pixel, ink) in canvas.span(y, left..left + LETTER[0]).iter_mut().zip(row) {
                // Eight shades are smooth enough, and leave most of a GIF's colours for the picture.
                *pixel = Colour(*pixel).mix(colour, f64::from(ink / 32) / 7.0).0;
            }
        }
    }
}
