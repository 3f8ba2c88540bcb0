//! `aoc submit`.

mod candidate;
mod exchange;

use super::account;
use crate::cli::context::{Context, Exit, Failure};
use crate::cli::which::Selection;
use crate::date::Date;
use candidate::Candidate;

/// Send a part's answer to the site, and record it if it is right
///
/// Without ANSWER, the part must pass its examples, and is then run on your own input. Every verdict is remembered
/// in inputs/guesses.jsonl, and the site's waits are counted down. For the last day's second star, give no ANSWER.
#[derive(clap::Args)]
#[command(override_usage = "aoc submit [OPTIONS] [YEAR] DAY PART [ANSWER]")]
pub(crate) struct Args {
    /// [YEAR] DAY PART [ANSWER], such as `3 1` or `2025 3 1 4711`
    #[arg(value_name = "WHAT", required = true, allow_negative_numbers = true)]
    words: Vec<String>,
    /// Send even a repeat, a number outside the known bounds, an empty or multi-line answer, or an example's answer
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let (date, part, given) = read_words(context, &args.words)?;
    // Before the run, which may be long.
    let client = account::logged_in()?;
    let candidate = Candidate::find(context, date, part, given)?;
    exchange::submit(context, &client, &candidate, args.force)
}

fn read_words<'a>(context: &Context, words: &'a [String]) -> Exit<(Date, u8, Option<&'a str>)> {
    let misuse = || Failure::usage("give [YEAR] DAY PART, and perhaps one ANSWER");
    let has_year = words[0].parse::<u32>().is_ok_and(|first| first >= 100);
    let (numbers, answer) = words.split_at_checked(2 + usize::from(has_year)).ok_or_else(misuse)?;
    let numbers = numbers.iter().map(|word| word.parse().map_err(|_| misuse()));
    let selection = Selection::read(&numbers.collect::<Exit<Vec<u32>>>()?)?;
    let part = selection.part.filter(|_| answer.len() <= 1).ok_or_else(misuse)?;
    // The day that `run` means, if there is one.
    let solved = Selection { part: None, ..selection }.date(context.registry).ok();
    let date =
        Selection { year: solved.map(|date| date.year), ..selection }.date_for_site(context)?;
    Ok((date, part, answer.first().map(String::as_str)))
}
