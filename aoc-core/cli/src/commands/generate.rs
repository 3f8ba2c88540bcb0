//! `aoc generate`.

use super::context::{Context, Exit, Failure};
use super::flags;
use crate::output::terminal::{self, with_flags};
use crate::runner::stress::Trial;

/// Print a random valid input, made by the day's #[generator]
#[derive(clap::Args)]
#[command(override_usage = "aoc generate [OPTIONS] [YEAR] DAY")]
pub(super) struct Args {
    /// [YEAR] DAY
    #[arg(value_name = "WHICH", value_parser = flags::number, num_args = 1..=2, required = true)]
    pub which: Vec<u32>,
    /// The same seed and scale give the same input [default: the generator's own seed, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The size, where 1 is that of a real input
    #[arg(long, value_name = "X", default_value = "1", value_parser = flags::scale)]
    scale: f64,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let given = flags::selection(&args.which)?;
    let days = Vec::from_iter(context.registry.origins().map(|origin| origin.date));
    let date = context.say_which_day(given, &days)?;
    let Some(generator) = context.registry.generator(date) else {
        return Err(Failure::usage(format_args!("{date} has no #[generator({})]", date.day)));
    };
    let seed = args.seed.or(generator.stock_seed).unwrap_or(1);
    let generated = Trial { seed, scale: args.scale }.generate(generator)?;
    terminal::raw(&generated.text)?;
    if !generated.with.is_empty() {
        terminal::note(format_args!("this input goes with{}", with_flags(&generated.with)));
    }
    Ok(())
}
