//! `aoc show`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::{self, InputFlags};
use crate::Result;
use crate::drawing::frames::{self, Canvases};
use crate::error::Source;
use crate::files::Kind;
use crate::output::{screen, terminal};
use crate::process::take_stdout;
use crate::registry::{Call, Show, ShowOutput};
use crate::runner::panics::run_here;
use crate::selection::Selection;

/// Set for a project's program when the installed `aoc` wants the canvases of `--out`, as it alone can encode them.
pub(super) const SEND_FRAMES: &str = "AOC_SEND_FRAMES";

/// Draw one of a day's #[show] pictures, in the terminal or to a file
///
/// `aoc list` names each day's pictures. Without colour, as in a pipe, a picture is drawn in plain characters.
#[derive(clap::Args)]
#[command(override_usage = "aoc show [OPTIONS] [YEAR] DAY [NAME]")]
pub(super) struct Args {
    /// [YEAR] DAY [NAME]. With no NAME, the day's first picture
    #[arg(value_name = "WHICH", num_args = 1..=3, required = true)]
    which: Vec<String>,
    #[command(flatten)]
    input: InputFlags,
    /// Write a .png, or a .gif for every frame of an animation
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// At most this many pixels on the longer side, or without --out this many columns [default: 800, or what fits]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    size: Option<u32>,
    /// An animation's frames a second
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..=50))]
    fps: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Png,
    Gif,
}

impl Format {
    pub fn of(path: &Path) -> Exit<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => Err(Failure::usage("--out takes a file whose name ends in .png or .gif")),
        }
    }
}

impl Args {
    pub fn selection(&self) -> Exit<Selection> {
        let numbers: Vec<u32> = self.which.iter().map_while(|word| word.parse().ok()).collect();
        let selection = flags::selection(&numbers)?;
        if selection.day.is_none()
            || selection.part.is_some()
            || self.which.len() > numbers.len() + 1
        {
            return Err(Failure::usage("give [YEAR] DAY [NAME], as in `aoc show 2022 14 floor`"));
        }
        Ok(selection)
    }

    pub fn each_frame(&self) -> Duration {
        Duration::from_secs(1) / self.fps
    }

    fn size(&self) -> Option<usize> {
        self.size.map(|size| size as usize)
    }

    /// Whether this process is to write an image file.
    pub fn saves_a_file(&self) -> bool {
        self.out.is_some() && std::env::var_os(SEND_FRAMES).is_none()
    }
}

/// Draws in the terminal, or for the installed `aoc`.
pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let Some(path) = &args.out else {
        return view(context, args, |output| screen::show(output, args.size(), args.each_frame()));
    };
    let stream = take_stdout().map_err(crate::Error::from)?;
    paint(context, args, Format::of(path)?, |mut canvases| {
        canvases.try_for_each(|canvas| frames::send(&canvas?, &mut &stream))
    })
}

/// Hands the canvases of an image file to `encode`.
pub(super) fn paint(
    context: &Context,
    args: &Args,
    format: Format,
    encode: impl Fn(Canvases) -> Result<()> + Sync,
) -> Exit {
    view(context, args, |output| {
        let is_cut = format == Format::Png && matches!(output, ShowOutput::Frames(_));
        let canvases = frames::canvases(output, args.size(), format == Format::Gif)?;
        if is_cut {
            screen::say_it_is_the_last_frame();
        }
        encode(Box::new(canvases.zip(1..).map(|(canvas, number)| {
            terminal::progress(format_args!("frame {number}"));
            canvas
        })))
    })
}

fn view(context: &Context, args: &Args, viewer: impl Fn(ShowOutput) -> Result<()> + Sync) -> Exit {
    let show = choose(context, args)?;
    let (input, values) = args.input.for_show(context, show)?;
    let source = Source::open(&input.name, input.text?);
    run_here(|| {
        show.callable.parse(&source.text)?.call(&show.callable, &Call::viewed(&values, &viewer))
    })??;
    if input.kind == Kind::Stock {
        terminal::note(format_args!("drawn from the stock input, {}", input.name));
    }
    Ok(())
}

fn choose(context: &Context, args: &Args) -> Exit<&'static Show> {
    let registry = context.registry;
    let selection = args.selection()?;
    let name = &args.which[1 + usize::from(selection.year.is_some())..];
    // A day that is solved but has no picture does not give way to another year's.
    let days = Vec::from_iter(registry.origins().map(|origin| origin.date));
    let date = context.say_which_day(selection, &days)?;
    if registry.shows_of(date).next().is_none() {
        let day = date.day;
        return Err(Failure::usage(format_args!(
            "{date} has no #[show({day})]; `aoc list` names the pictures of other days"
        )));
    }
    let named = registry.shows_of(date).find(|show| name.iter().all(|name| name == show.name));
    named.ok_or_else(|| {
        let names: Vec<&str> = registry.shows_of(date).map(|show| show.name).collect();
        Failure::usage(format_args!(
            "{date} has no picture called {}; names to choose from: {}",
            name.concat(),
            names.join(", ")
        ))
    })
}
