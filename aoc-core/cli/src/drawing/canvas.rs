//! Pixels, and the few shapes that are painted on them. A shape covers the pixels whose centres are inside it.

use std::ops::Range;

use crate::picture::Colour;

/// In pixels from the top left corner: across, then down.
pub(super) type Place = [f64; 2];

/// A [`Colour`] as bare bytes, rows of which compare and copy quickly even in a debug build.
pub(crate) type Pixel = [u8; 3];

pub(crate) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

impl Canvas {
    pub fn new([width, height]: [usize; 2]) -> Self {
        Self { width, height, pixels: [Colour::BACKGROUND.0].repeat(width * height) }
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Those of the `columns` of row `y` that are on the canvas.
    pub fn span(&mut self, y: usize, columns: Range<usize>) -> &mut [Pixel] {
        let end = columns.end.min(self.width);
        let row = y * self.width;
        self.pixels.get_mut(row + columns.start.min(end)..row + end).unwrap_or_default()
    }

    pub fn rectangle(&mut self, [columns, rows]: [Range<usize>; 2], colour: Colour) {
        rows.for_each(|y| self.span(y, columns.clone()).fill(colour.0));
    }

    pub fn polygon(&mut self, corners: &[Place], colour: Colour, opacity: f64) {
        let mut crossings = Vec::new();
        for (&[x0, y0], &[x1, y1]) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            for y in centres(y0.min(y1), y0.max(y1), self.height) {
                crossings.push((y, x0 + (x1 - x0) * (y as f64 + 0.5 - y0) / (y1 - y0)));
            }
        }
        crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for &[(y, left), (_, right)] in crossings.as_chunks().0 {
            let span = self.span(y, centres(left, right, self.width));
            match opacity >= 1.0 {
                true => span.fill(colour.0),
                false => {
                    span.iter_mut().for_each(|pixel| *pixel = Colour(*pixel).mix(colour, opacity).0)
                }
            }
        }
    }

    /// A line with a round end at `to`.
    pub fn line(&mut self, from: Place, to: Place, width: f64, colour: Colour) {
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        let stretch = width / 2.0 / across.hypot(down).max(f64::MIN_POSITIVE);
        let beside =
            |[x, y]: Place, side: f64| [x - down * stretch * side, y + across * stretch * side];
        let corners = [beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)];
        self.polygon(&corners, colour, 1.0);
        self.ring(to, 0.0..width / 2.0, colour);
    }

    pub fn ring(&mut self, [x, y]: Place, radii: Range<f64>, colour: Colour) {
        for row in centres(y - radii.end, y + radii.end, self.height) {
            let rise = row as f64 + 0.5 - y;
            let reach = |radius: f64| (radius * radius - rise * rise).max(0.0).sqrt();
            let (inner, outer) = (reach(radii.start), reach(radii.end));
            self.span(row, centres(x - outer, x - inner, self.width)).fill(colour.0);
            self.span(row, centres(x + inner, x + outer, self.width)).fill(colour.0);
        }
    }

    pub fn paste(&mut self, other: &Self, [left, top]: [usize; 2]) {
        for y in 0..other.height {
            let span = self.span(top + y, left..left + other.width);
            span.copy_from_slice(&other.row(y)[..span.len()]);
        }
    }

    /// Half as wide and high, with each four pixels blended.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let (upper, lower) = (self.row(2 * y), self.row(2 * y + 1));
            pixels.extend(
                (0..2 * width).step_by(2).map(|x| average([&upper[x..x + 2], &lower[x..x + 2]])),
            );
        }
        Self { width, height, pixels }
    }
}

/// The blend of some runs of pixels.
pub(super) fn average<'a>(runs: impl IntoIterator<Item = &'a [Pixel]>) -> Pixel {
    let (mut red, mut green, mut blue, mut count) = (0, 0, 0, 0);
    for run in runs {
        count += run.len();
        for &[r, g, b] in run {
            (red, green, blue) = (red + r as usize, green + g as usize, blue + b as usize);
        }
    }
    match count {
        0 => Colour::BACKGROUND.0,
        _ => [(red / count) as u8, (green / count) as u8, (blue / count) as u8],
    }
}

/// The pixels, of a line of `count`, whose centres are from `start` and before `end`.
fn centres(start: f64, end: f64, count: usize) -> Range<usize> {
    (start - 0.5).ceil() as usize..((end - 0.5).ceil() as usize).min(count)
}
