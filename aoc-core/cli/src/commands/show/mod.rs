//! `aoc show`.

mod file;
mod screen;

use std::path::PathBuf;
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::InputFlags;
use super::which::Selection;
use crate::error::Source;
use crate::files::Kind;
use crate::output::terminal;
use crate::picture::Scene;
use crate::registry::{Call, Registry, Show, ShowOutput};
use crate::runner::guard::guarded;
use crate::{Result, ensure};
pub(super) use file::Format;
use file::ImageFile;

/// An animation that never ends can be watched, but not saved or piped.
const MAX_FRAMES: usize = 10_000;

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
    out: Option<PathBuf>,
    /// At most this many pixels on the longer side, or without --out this many columns [default: 800, or what fits]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    size: Option<u32>,
    /// An animation's frames a second
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..=50))]
    fps: u32,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let show = choose(context.registry, &args.which)?;
    let file = args.out.as_deref().map(ImageFile::new).transpose()?;
    let (input, values) = args.input.for_show(context, show)?;
    let source = Source::open(&input.name, input.text?);
    let (size, each_frame) =
        (args.size.map(|size| size as usize), Duration::from_secs(1) / args.fps);
    guarded(|| {
        let viewer = |output: ShowOutput<'_>| match &file {
            Some(file) => file.save(output, size, each_frame),
            None => screen::show(output, size, each_frame),
        };
        show.callable.parse(&source.text)?.call(&show.callable, &Call::viewed(&values, &viewer))
    })??;
    if input.kind == Kind::Stock {
        terminal::note(format_args!("drawn from the stock input, {}", input.name));
    }
    Ok(())
}

fn choose(registry: &Registry, words: &[String]) -> Exit<&'static Show> {
    let numbers: Vec<u32> = words.iter().map_while(|word| word.parse().ok()).collect();
    let (Selection { year, day: Some(day), part: None }, name @ ([] | [_])) =
        (Selection::read(&numbers)?, &words[numbers.len()..])
    else {
        return Err(Failure::usage("give [YEAR] DAY [NAME], as in `aoc show 2022 14 floor`"));
    };
    let mut dates: Vec<_> = registry.shows.iter().map(|show| show.origin.date).collect();
    dates.dedup();
    let Some(&date) =
        dates.iter().rfind(|date| date.day == day && year.is_none_or(|year| year == date.year))
    else {
        let scope = year.map(|year| format!(" of {year}")).unwrap_or_default();
        let others =
            if dates.is_empty() { "" } else { "; `aoc list` names the pictures of other days" };
        return Err(Failure::usage(format_args!("day {day}{scope} has no #[show({day})]{others}")));
    };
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

/// The first frame, and then the others up to the limit.
fn limited(
    frames: &mut dyn Iterator<Item = Result<Scene>>,
) -> Result<(Scene, impl Iterator<Item = Result<Scene>>)> {
    let check = |count: usize| -> Result<()> {
        ensure!(
            count <= MAX_FRAMES,
            "the animation passes the limit of {MAX_FRAMES} frames; `take` or `step_by` shortens it"
        );
        Ok(())
    };
    check(frames.size_hint().0)?;
    let first = frames.next().ok_or("the animation has no frames")??;
    Ok((first, frames.zip(2..).map(move |(frame, count)| check(count).and(frame))))
}

/// What stands for an animation where nothing can move.
fn last_frame(frames: &mut dyn Iterator<Item = Result<Scene>>) -> Result<Scene> {
    let (first, mut rest) = limited(frames)?;
    let last = rest.try_fold(first, |_, frame| frame)?;
    terminal::note(
        "this is the last frame of an animation; a terminal, or `--out FILE.gif`, shows them all",
    );
    Ok(last)
}
