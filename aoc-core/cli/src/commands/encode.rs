//! Image files, for `aoc show --out`.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};
use std::time::Duration;

use crate::Result;
use crate::commands::show::Format;
use crate::drawing::canvas::Canvas;
use crate::drawing::images;

/// For a project's own program: turn the frames on standard input into an image on standard output
///
/// A frame is a line with its width and height, and then three bytes for each pixel.
#[derive(clap::Args)]
pub(crate) struct Args {
    format: Format,
    frame_milliseconds: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut stream = io::stdin().lock();
    let mut frames = std::iter::from_fn(|| read_frame(&mut stream).transpose());
    let first = frames.next().ok_or("no frame was given")??;
    let each_frame = Duration::from_millis(args.frame_milliseconds);
    write(args.format, first, frames, each_frame, io::stdout())
}

pub(crate) fn encode(
    format: Format,
    first: Canvas,
    rest: impl Iterator<Item = Result<Canvas>>,
    each_frame: Duration,
    out: &File,
) -> Result<()> {
    write(format, first, rest, each_frame, out)
}

fn write(
    format: Format,
    first: Canvas,
    rest: impl Iterator<Item = Result<Canvas>>,
    each_frame: Duration,
    out: impl Write,
) -> Result<()> {
    match format {
        Format::Png => images::png(&first, BufWriter::new(out)),
        Format::Gif => images::gif(first, rest, each_frame, BufWriter::new(out)),
    }
}

fn read_frame(stream: &mut impl BufRead) -> Result<Option<Canvas>> {
    let Some(size) = stream.lines().next().transpose()? else { return Ok(None) };
    let (width, height) = size.split_once(' ').ok_or("a frame starts with its size")?;
    let mut canvas = Canvas::new([width.parse()?, height.parse()?]);
    stream.read_exact(canvas.pixels.as_flattened_mut())?;
    Ok(Some(canvas))
}
