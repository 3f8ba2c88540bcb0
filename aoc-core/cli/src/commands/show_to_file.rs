//! `aoc show --out`, which only the installed `aoc` has the encoders for.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::Stdio;

use super::context::{Context, Exit, Failure};
use super::program;
use super::show::{self, Args, Format, SEND_FRAMES};
use crate::drawing::frames::{self, Canvases};
use crate::drawing::images;
use crate::files::shown;
use crate::output::terminal;
use crate::process::{Child, Group};
use crate::storage::save_image;
use crate::{Error, Result};

pub(super) fn run(context: &Context, args: &Args, path: &Path) -> Exit {
    let format = Format::of(path)?;
    let (kind, signature) = match format {
        Format::Png => ("PNG", b"\x89PNG"),
        Format::Gif => ("GIF", b"GIF8"),
    };
    save_image(path, kind, signature, |file: &File| {
        let encode = |mut canvases: Canvases| {
            let first = canvases.next().ok_or("nothing was drawn")??;
            match format {
                Format::Png => images::png(&first, BufWriter::new(file)),
                Format::Gif => {
                    images::gif(first, canvases, args.each_frame(), BufWriter::new(file))
                }
            }
        };
        match context.is_visiting() {
            true => ask_the_project(context, args, encode),
            false => show::paint(context, args, format, encode),
        }
    })?;
    terminal::note(format_args!("wrote {}", shown(path)));
    Ok(())
}

/// The project's program gets this same command, and paints the canvases.
fn ask_the_project(
    context: &Context,
    args: &show::Args,
    encode: impl Fn(Canvases) -> Result<()>,
) -> Exit {
    let program = program::of(context, args.selection()?)?;
    program::require_current(context, &program)?;
    let mut command = program.command();
    command.args(std::env::args_os().skip(1)).env(SEND_FRAMES, "1").stdout(Stdio::piped());
    let mut painter = Child::start(&mut command, Group::Shared).map_err(Error::from)?;
    let mut stream = BufReader::new(painter.stdout.take().ok_or(Failure::Reported)?);
    let encoded =
        encode(Box::new(std::iter::from_fn(move || frames::receive(&mut stream).transpose())));
    // A program that fails has said why, which is then also why the image is not whole.
    match painter.wait().map_err(Error::from)?.code() {
        Some(0) => Ok(encoded?),
        Some(1) => Err(Failure::Reported),
        Some(2) => Err(Failure::ReportedUsage),
        _ => Err(Error::new("the project's program crashed as it drew").into()),
    }
}
