//! The answer that is to be sent: where it comes from, and what speaks against it.

use crate::cli::context::{Context, Exit, Failure};
use crate::cli::which::Selection;
use crate::cli::{report, terminal};
use crate::date::Date;
use crate::errands::site::guesses::Guesses;
use crate::plan::Day;
use crate::registry::Part;
use crate::runner::Runner;
use crate::{Error, Result};

pub(super) struct Candidate {
    pub date: Date,
    pub part: u8,
    pub answer: String,
    pub solver: Option<&'static Part>,
    /// The stock input or example of which the personal input is a mere copy.
    original: Option<String>,
}

impl Candidate {
    pub fn find(context: &Context, date: Date, part: u8, given: Option<&str>) -> Exit<Self> {
        let solver = context.registry.main(date, part);
        let mut candidate = Self { date, part, answer: String::new(), solver, original: None };
        let answer = match given {
            Some(answer) => answer.to_owned(),
            None if candidate.is_last_star() => "0".to_owned(),
            None => {
                let selection =
                    Selection { year: Some(date.year), day: Some(date.day), part: Some(part) };
                let day = Day { date, parts: selection.parts(context.registry, None)? };
                candidate.original = original_of_input(context, &day);
                solve(context, &day)?
            }
        };
        candidate.answer = answer.trim().to_owned();
        Ok(candidate)
    }

    /// That star is claimed, not solved.
    pub fn is_last_star(&self) -> bool {
        self.date.is_last() && self.part == 2 && (self.date.year <= 2025 || self.solver.is_none())
    }

    /// Why sending it would be a wasted guess.
    pub fn objection(&self, guesses: &Guesses) -> Option<String> {
        let answer = &self.answer;
        let mut examples = self.solver.iter().flat_map(|solver| solver.examples);
        Some(match &self.original {
            _ if answer.is_empty() => "it is empty".to_owned(),
            _ if answer.contains(['\n', '\r']) => {
                "it has several lines. If it is a drawing, give its letters as ANSWER, or return `read_letters` of it".to_owned()
            }
            Some(original) => format!("your input is a copy of {original}"),
            _ if examples.any(|example| example.answer.map(str::trim) == Some(answer)) => "it is an example's answer".to_owned(),
            _ => guesses.disproof(answer).or_else(|| {
                guesses.was_lost(answer).then(|| "it was sent already, and the site has not accepted it".to_owned())
            })?,
        })
    }
}

/// Runs the day's one part on its examples, and then on the personal input.
fn solve(context: &Context, day: &Day) -> Exit<String> {
    let (planner, mut runner, part) = (context.planner(), Runner::new(None), day.parts[0]);
    let job = planner.personal(day)?;
    job.input.text.as_ref().map_err(Error::clone)?;

    let mut failing = planner.examples(day, None);
    failing.retain(|job| runner.run(job).iter().any(|outcome| outcome.status().is_failure()));
    if !failing.is_empty() {
        _ = report::run_and_print(&mut runner, &failing, false);
        return Err(Error::new(format_args!("nothing was sent, as {part} fails an example")).into());
    }
    terminal::note(format_args!("running {part} on {}", job.input.name));
    let answer = runner.run(&job).remove(0).attempt.answer;
    answer.map_err(|fault| Failure::from(Error::new(format_args!("{part}: {}", fault.message))))
}

fn original_of_input(context: &Context, day: &Day) -> Option<String> {
    let text = context.project.personal(day.date)?.text.ok()?;
    let examples = context.planner().examples(day, None).into_iter().map(|job| job.input);
    let usual_example = context.project.example(day.date, "example");
    let is_same = |other: &Result<String>| other.as_ref().is_ok_and(|other| *other == text);
    let mut others = examples.chain([usual_example]).chain(context.project.stock(day.date));
    others.find(|other| is_same(&other.text)).map(|other| other.name)
}
