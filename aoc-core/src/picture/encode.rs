//! Images as PNG and GIF.

use std::io::Write;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::Colour;
use super::canvas::Canvas;
use crate::{Error, Result};

/// How long an animation rests on its last frame before it starts again.
const LAST_FRAME: Duration = Duration::from_secs(2);
/// The place in each frame's palette that lets the frame before show through.
const UNCHANGED: u8 = 0;

pub(crate) fn png(canvas: &Canvas, out: impl Write) -> Result<()> {
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer.write_image_data(&bytes(canvas)).and_then(|()| writer.finish()).map_err(Error::new)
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
fn frame(canvas: &Canvas, before: &[Colour]) -> gif::Frame<'static> {
    let (width, height) = (canvas.width as u16, canvas.height as u16);
    let (mut palette, mut places) = (vec![0; 3], FxHashMap::default());
    let mut pixels = vec![UNCHANGED; canvas.pixels.len()];
    for (y, row) in pixels.chunks_mut(canvas.width).enumerate() {
        let (new, old) = (canvas.row(y), before.get(y * canvas.width..).unwrap_or_default());
        for (x, pixel) in row.iter_mut().enumerate().filter(|&(x, _)| old.get(x) != Some(&new[x])) {
            let place = *places.entry(new[x]).or_insert_with(|| {
                palette.extend(new[x].0);
                palette.len() / 3 - 1
            });
            match u8::try_from(place) {
                Ok(place) => *pixel = place,
                Err(_) => return gif::Frame::from_rgb_speed(width, height, &bytes(canvas), 10),
            }
        }
    }
    gif::Frame::from_palette_pixels(width, height, pixels, palette, Some(UNCHANGED))
}

fn bytes(canvas: &Canvas) -> Vec<u8> {
    Vec::from_iter(canvas.pixels.iter().map(|colour| colour.0)).into_flattened()
}
