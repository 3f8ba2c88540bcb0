//! `aoc stress`.

use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::Which;
use super::flags::{scale, seconds};
use crate::files::shown;
use crate::output::terminal::{self, BAD, GOOD, count, printable, shell_word, with_flags};
use crate::plan::Day;
use crate::registry::Generator;
use crate::runner::Runner;
use crate::runner::stress::{Comparison, Trial, Verdict, compare};
use crate::storage::save_case;

/// Compare two solvers of a part on random inputs
///
/// The part needs a second solver, marked #[day(.., variant = "name")], and its day needs a #[generator]. Small inputs
/// are tried first. When the solvers disagree, panic or time out, that input is made smaller and saved in inputs/.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub which: Which,
    /// How many inputs to try on each part
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// Try just the input of this seed, at --scale
    #[arg(long, value_name = "N", conflicts_with = "seeds")]
    seed: Option<u64>,
    /// The size of the largest input, where 1 is that of a real one
    #[arg(long, value_name = "X", default_value = "1", value_parser = scale)]
    scale: f64,
    /// How long one solver may take on one input
    #[arg(long, value_name = "SECS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let parts = context.all_parts(args.which.selection()?)?;
    let groups: Vec<_> =
        parts.chunk_by(|a, b| (a.origin.date, a.part) == (b.origin.date, b.part)).collect();
    let comparable = groups.iter().filter(|solvers| solvers.len() > 1).filter_map(|solvers| {
        let date = solvers[0].origin.date;
        Some((Day { date, parts: solvers.to_vec() }, context.registry.generator(date)?))
    });
    let comparable: Vec<_> = comparable.collect();
    if comparable.is_empty() {
        return Err(Failure::usage(
            "there is nothing to compare: a part needs a second solver, marked `variant = \"plain\"`, and its day a #[generator]",
        ));
    }

    let mut runner = Runner::new(Some(args.timeout));
    let mut all_agree = true;
    for (solvers, generator) in &comparable {
        match stress(context, args, &mut runner, solvers, generator) {
            Ok(()) => continue,
            Err(Failure::Error(error) | Failure::Usage(error)) => terminal::error(error),
            Err(_) => {}
        }
        all_agree = false;
    }
    if groups.len() > comparable.len() {
        terminal::note(format_args!(
            "left out {} with no variant or no generator",
            count(groups.len() - comparable.len(), "part")
        ));
    }
    Failure::unless(all_agree)
}

fn stress(
    context: &Context,
    args: &Args,
    runner: &mut Runner,
    solvers: &Day,
    generator: &Generator,
) -> Exit {
    let main = solvers.parts[0];
    let trials: Box<dyn Iterator<Item = Trial>> = match args.seed {
        Some(seed) => Box::new(std::iter::once(Trial { seed, scale: args.scale })),
        None => Box::new(Trial::series(args.seeds, args.scale)),
    };
    let (mut agreed, mut too_large, mut refusals) = (0, 0, Vec::new());
    for trial in trials {
        terminal::progress(format_args!("{main}: seed {}, scale {}", trial.seed, trial.scale));
        let comparison = compare(runner, solvers, generator, trial)?;
        match comparison.verdict {
            Verdict::Agreed => agreed += 1,
            Verdict::Refused => refusals.push((trial, comparison.outcomes[0].fault().cloned())),
            // Inputs grow, so the rest would only take longer to be too large.
            Verdict::TooLarge if too_large == 2 => {
                terminal::note(format_args!(
                    "{main}: stopped at scale {}, where the variant meets its limit",
                    trial.scale
                ));
                break;
            }
            Verdict::TooLarge => too_large += 1,
            Verdict::Differed => {
                terminal::progress(format_args!(
                    "{main}: cutting down the input of seed {}",
                    trial.seed
                ));
                return report_difference(context, solvers, trial, &comparison.cut_down(solvers));
            }
        }
    }
    if let Some((Trial { seed, scale }, Some(fault))) = refusals.first() {
        let inputs = count(refusals.len(), "generated input");
        terminal::warning(format_args!(
            "{main}: every solver refused {inputs}, the first with seed {seed} and scale {scale}: {}",
            fault.message
        ));
    }
    if agreed == 0 {
        return Err(crate::Error::new(format_args!("{main}: no answers were compared")).into());
    }
    Ok(terminal::result(format_args!(
        "{main}: {} {GOOD}agree{GOOD:#} on {}",
        count(solvers.parts.len(), "solver"),
        count(agreed, "input")
    ))?)
}

fn report_difference(
    context: &Context,
    solvers: &Day,
    trial: Trial,
    comparison: &Comparison,
) -> Exit {
    let (main, Trial { seed, scale }) = (solvers.parts[0], trial);
    terminal::result(format_args!(
        "{main}: the solvers {BAD}differ{BAD:#} on seed {seed}, scale {scale}, cut down to this:"
    ))?;
    terminal::result(terminal::quoted_case(&comparison.input.text))?;
    for outcome in &comparison.outcomes {
        let said = match &outcome.attempt.answer {
            Ok(answer) => answer.clone(),
            Err(fault) => format!("{}: {}", fault.status.name(), fault.message),
        };
        let name = format!("{}:", outcome.case.part.variant.unwrap_or("main"));
        terminal::result(format_args!(
            "  {name:<8} {}",
            printable(&said).replace('\n', "\n           ")
        ))?;
    }
    let which = format!("{} {} {}", solvers.date.year, solvers.date.day, main.part);
    terminal::result(format_args!("  repeat:  aoc stress {which} --seed {seed} --scale {scale}"))?;
    let path = shown(&save_case(
        &context.project,
        solvers.date,
        &format!("stress-{seed}"),
        &format!("{}\n", comparison.input.text.trim_end_matches('\n')),
    )?);
    let flags =
        format!("--input {}{}", shell_word(&path), with_flags(&comparison.outcomes[0].case.values));
    terminal::result(format_args!(
        "  saved:   {}\n  debug:   aoc run {which} {}",
        printable(&path),
        printable(&flags)
    ))?;
    Err(Failure::Reported)
}
