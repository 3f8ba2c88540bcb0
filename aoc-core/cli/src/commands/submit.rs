//! `aoc submit`.

use super::context::{Context, Exit, Failure};
use super::today::date_to_fetch;
use super::{account, program, record};
use crate::date::Date;
use crate::files::Kind;
use crate::json::ListRow;
use crate::output::countdown;
use crate::output::terminal::{self, BAD, GOOD, printable};
use crate::project::editing::answer::{Answer, Place};
use crate::project::program::Program;
use crate::selection::Selection;
use crate::site::calendar::format_wait;
use crate::site::verdict::Verdict;
use crate::submit::{Candidate, Event, Outcome, Unanswered, submit};
use crate::{Error, Result};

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
    /// Send the answer even if it looks wrong: one that you sent before, one above a number that was too high, an
    /// example's answer, or one such as 40.0
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let (selection, part, given) = read_words(&args.words)?;
    // Before the build and the run, which may be long.
    let client = account::logged_in()?;
    let program = program::of(context, selection)?;
    program::require_current(context, &program)?;
    let solvers = program.solvers(&context.project)?;
    let rest = given.map(|answer| format!(" {}", terminal::shell_word(answer))).unwrap_or_default();
    let which = program::with_certain_year(context, &solvers, selection, ("submit", &rest))?;
    let date = date_to_fetch(context, which)?;

    let candidate = find(context, &program, &solvers, (date, part), given)?;
    let outcome = submit(&client, &context.project.inputs, &candidate, args.force, tell)?;
    let solver = solvers.iter().find(|solver| (solver.date(), solver.part) == (date, part));
    let exit = print(&candidate, &outcome);
    if exit.is_ok() && !candidate.is_last_star {
        let solver = solver.filter(|_| program::is_in_project(context));
        let place = solver.map(|solver| Place::of(solver, &context.project, &program));
        write_down(context, &candidate, place.as_ref())?;
    } else if matches!(outcome, Outcome::Wrong { .. }) {
        suggest_diagnose(context, &solvers, &candidate);
    }
    exit
}

fn read_words(words: &[String]) -> Exit<(Selection, u8, Option<&str>)> {
    let misuse = || Failure::usage("give [YEAR] DAY PART, and perhaps one ANSWER");
    let has_year = words[0].parse::<u32>().is_ok_and(|first| first >= 100);
    let (numbers, answer) = words.split_at_checked(2 + usize::from(has_year)).ok_or_else(misuse)?;
    let numbers = numbers.iter().map(|word| word.parse().map_err(|_| misuse()));
    let selection = super::flags::selection(&numbers.collect::<Exit<Vec<u32>>>()?)?;
    let part = selection.part.filter(|_| answer.len() <= 1).ok_or_else(misuse)?;
    Ok((selection, part, answer.first().map(String::as_str)))
}

fn find(
    context: &Context,
    program: &Program,
    solvers: &[ListRow],
    (date, part): (Date, u8),
    given: Option<&str>,
) -> Exit<Candidate> {
    let on_run = |input: &str| {
        terminal::note(format_args!("running {date} part {part} on {input}"));
    };
    let what =
        match Candidate::find(&context.project, program, solvers, (date, part), given, on_run) {
            Ok(candidate) => return Ok(candidate),
            Err(Unanswered::Refused(refusal)) => return Err(refusal.into()),
            Err(Unanswered::NoSolver) => {
                // This says which there are.
                let choice = program::chosen(context, solvers, Selection::of(date, Some(part)));
                return Err(choice.err().unwrap_or(Failure::Reported));
            }
            Err(Unanswered::FailsInput) => "on your input",
            Err(Unanswered::FailsExample) => "an example",
        };
    Err(Error::new(format_args!("nothing was sent, as {date} part {part} fails {what}")).into())
}

fn tell(event: Event) {
    match event {
        Event::Queued => terminal::note("waiting for another `aoc submit` to end"),
        Event::NextTurn(moment) => countdown::until(moment, "the site takes the next answer"),
        Event::NoVerdict(error) => {
            terminal::warning(format_args!("{error}. Reading the puzzle's page for the outcome"));
        }
    }
}

/// Fails unless the answer is right.
fn print(candidate: &Candidate, outcome: &Outcome) -> Exit {
    let Candidate { date, part, answer, is_last_star, .. } = candidate;
    let subject = format!("{date} part {part}: {}", printable(answer));
    let right = |text: String| Ok(terminal::result(text)?);
    let message = match outcome {
        Outcome::Right | Outcome::AcceptedBefore if *is_last_star => {
            return right(format!("{date} part 2: {GOOD}the last star is yours{GOOD:#}"));
        }
        Outcome::Right => return right(format!("{subject} is {GOOD}right{GOOD:#}")),
        Outcome::AcceptedBefore => {
            return right(format!("{subject} is {GOOD}right, and was accepted before{GOOD:#}"));
        }
        Outcome::Wrong { verdict, is_anothers, bounds, wait } => {
            let hint = match verdict {
                Verdict::TooHigh => ": too high",
                Verdict::TooLow => ": too low",
                _ => "",
            };
            terminal::result(format_args!("{subject} is {BAD}wrong{hint}{BAD:#}"))?;
            if *is_anothers {
                terminal::note(
                    "it is right for someone else's input: check that your input and token are of one account",
                );
            }
            if let (Some(low), Some(high)) = bounds {
                terminal::note(format_args!("the answer is above {low} and below {high}"));
            }
            if let Some(wait) = wait.map(format_wait) {
                terminal::note(format_args!("the site takes the next answer in {wait}"));
            }
            return Err(Failure::Reported);
        }
        Outcome::HeldBack(reason) => {
            let answer =
                if answer.contains('\n') { format!("\n{answer}\n") } else { format!(" `{answer}` ") };
            format!("the answer{answer}was not sent, as {reason}. --force sends it anyway")
        }
        Outcome::SolvedOtherwise(accepted) => {
            format!("{date} part {part} is solved already: the site accepted {accepted}, not {answer}")
        }
        Outcome::Locked => format!("{date} part 2 is still locked: solve part 1 first"),
        Outcome::Closed if *is_last_star => {
            "the last star is yours already, or it waits for all the others".to_owned()
        }
        Outcome::Closed => {
            format!("the site takes no answer to {date} part {part}, and its page shows none")
        }
        Outcome::TooSoon(times) => {
            format!("the site said {times} times that it is too soon, and has not judged the answer")
        }
        Outcome::UnknownReply(text) => {
            let text: String = text.chars().take(1000).collect();
            format!("the site's reply is of an unknown kind, so nothing was recorded:\n{text}")
        }
        Outcome::NotAccepted => {
            "the answer may have been sent, and the site has not accepted it: it is wrong, or it never arrived. --force sends it again".to_owned()
        }
        Outcome::Unsure { cause, may_be_token } => {
            let again = match may_be_token {
                true => "If the token is at fault, give a whole one to `aoc login` and submit again",
                false => "Submitting it again looks at the page first",
            };
            format!("{cause}. The answer may have been sent. {again}")
        }
    };
    Err(Error::new(message).into())
}

fn write_down(context: &Context, candidate: &Candidate, place: Option<&Place>) -> Result<()> {
    let &Candidate { date, part, answer: ref text, .. } = candidate;
    match (Answer { date, part, text, input: Kind::Personal, place })
        .record(&context.project, false)
    {
        Ok(recording) => record::print(&recording)?,
        Err(error) => terminal::warning(format_args!(
            "the answer is not recorded: {error}. Try `aoc record {} {} {part} --from-site`",
            date.year, date.day
        )),
    }
    Ok(())
}

/// Only where `diagnose` has a second solver to compare with.
fn suggest_diagnose(context: &Context, solvers: &[ListRow], candidate: &Candidate) {
    let &Candidate { date: date @ Date { year, day }, part, .. } = candidate;
    let own = solvers.iter().filter(|solver| (solver.date(), solver.part) == (date, part)).count();
    let own = if context.has_our_solvers() { 0 } else { own };
    let is_shipped = (context.is_visiting() || context.has_our_solvers())
        && context.registry.main(date, part).is_some();
    let suspect = match own {
        0 if is_shipped => " -- YOUR PROGRAM",
        1 if is_shipped => "",
        2.. => "",
        _ => return,
    };
    terminal::note(format_args!(
        "`aoc diagnose {year} {day} {part}{suspect}` looks for a small input that shows the bug"
    ));
}
