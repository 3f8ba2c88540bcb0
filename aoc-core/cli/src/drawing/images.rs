//! Images as PNG and GIF.

use std::io::Write;
use std::iter::repeat;
use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::drawing::canvas::{Canvas, Pixel};
use crate::{Error, Result};

/// How long an animation rests on its last frame before it starts again.
const LAST_FRAME: Duration = Duration::from_secs(2);
/// The place in each frame's palette that lets the frame before show through.
const UNCHANGED: u8 = 0;

pub(crate) fn png(canvas: &Canvas, out: impl Write) -> Result<()> {
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer
        .write_image_data(canvas.pixels.as_flattened())
        .and_then(|()| writer.finish())
        .map_err(Error::new)
}

/// Each frame is written and dropped as the next one comes. All must be the size of the `first`.
pub(crate) fn gif(
    first: Canvas,
    rest: impl Iterator<Item = Result<Canvas>>,
    each_frame: Duration,
    out: impl Write,
) -> Result<()> {
    let mut encoder =
        gif::Encoder::new(out, first.width as u16, first.height as u16, &[]).map_err(Error::new)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(Error::new)?;
    let mut write = |frame, time: Duration| {
        let delay = (time.as_secs_f64() * 100.0).round() as u16;
        encoder.write_frame(&gif::Frame { delay, ..frame }).map_err(Error::new)
    };
    let (mut waiting, mut shown) = (frame(&first, &[]), first);
    for canvas in rest {
        let canvas = canvas?;
        write(waiting, each_frame)?;
        (waiting, shown) = (frame(&canvas, &shown.pixels), canvas);
    }
    write(waiting, each_frame.max(LAST_FRAME))?;
    Ok(encoder.into_inner().map_err(Error::new)?.flush()?)
}

/// Only what differs from the pixels `before`, which makes most animations far smaller.
/// If that has too many colours for a palette, then the whole frame in the nearest that fit.
fn frame(canvas: &Canvas, before: &[Pixel]) -> gif::Frame<'static> {
    let (width, height) = (canvas.width as u16, canvas.height as u16);
    let (mut palette, mut places) = (vec![0; 3], FxHashMap::default());
    let old_rows = before.chunks(canvas.width).chain(repeat(&[][..]));
    let rows = Vec::from_iter(canvas.pixels.chunks(canvas.width).zip(old_rows));
    let mut pixels = Vec::with_capacity(canvas.pixels.len());
    // Enlarged cells repeat their rows.
    for alike in rows.chunk_by(|a, b| a == b) {
        let ((new, old), mut row) = (alike[0], vec![UNCHANGED; canvas.width]);
        for x in (0..canvas.width).filter(|&x| old.is_empty() || old[x] != new[x]) {
            let place = *places.entry(new[x]).or_insert_with(|| {
                palette.extend(new[x]);
                palette.len() / 3 - 1
            });
            let Ok(place) = u8::try_from(place) else {
                return gif::Frame::from_rgb_speed(width, height, canvas.pixels.as_flattened(), 10);
            };
            row[x] = place;
        }
        alike.iter().for_each(|_| pixels.extend_from_slice(&row));
    }
    gif::Frame::from_palette_pixels(width, height, pixels, palette, Some(UNCHANGED))
}
