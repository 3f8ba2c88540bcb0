//! Comparing a part's variants on generated inputs.

use std::time::{Duration, Instant};

use super::panics::run_here;
use super::{Fault, Outcome, Runner, Status};
use crate::files::{InputFile, Kind};
use crate::plan::{Day, unchecked};
use crate::plan::{check_names, same_answer};
use crate::reduce::{self, Regularities, Regularity, reduce};
use crate::registry::{Generated, Generator, Registry};
use crate::{Error, Result};

const SMALLEST_SCALE: f64 = 0.002;
const CUTTING_TIME: Duration = Duration::from_secs(20);

/// What names one generated input.
#[derive(Clone, Copy)]
pub(crate) struct Trial {
    pub seed: u64,
    pub scale: f64,
}

impl Trial {
    /// `count` trials that grow to `largest`. Most are small: those are quick, and easy to read when they fail.
    pub fn series(count: u64, largest: f64) -> impl Iterator<Item = Self> {
        let smallest = SMALLEST_SCALE.min(largest);
        (1..=count).map(move |seed| {
            let progress = seed as f64 / count as f64;
            let scale = smallest * (largest / smallest).powf(progress * progress);
            // Two digits are easy to type again.
            Self { seed, scale: format!("{scale:.1e}").parse().unwrap_or(scale) }
        })
    }

    pub fn generate(self, generator: &Generator) -> Result<Generated> {
        let Self { seed, scale } = self;
        let date = generator.origin.date;
        let blame = |error| {
            Error::new(format_args!(
                "the generator of {date}, with seed {seed} and scale {scale}: {error}"
            ))
        };
        Registry::get().check(date)?;
        let generated = run_here(|| generator.generate(seed, scale)).map_err(blame)?;
        let parts = Vec::from_iter(Registry::get().parts_of(date));
        if !parts.is_empty() {
            check_names(&generated.with, &parts).map_err(blame)?;
        }
        Ok(generated)
    }
}

#[derive(PartialEq, Eq)]
pub(crate) enum Verdict {
    Agreed,
    /// Every solver gave an error, so the input says nothing about them.
    Refused,
    /// One of our own plain variants met its limit, which says nothing either.
    TooLarge,
    Differed,
}

pub(crate) struct Comparison {
    pub input: Generated,
    pub outcomes: Vec<Outcome>,
    pub verdict: Verdict,
}

/// `solvers` are one part's main solver and variants.
pub(crate) fn compare(
    runner: &mut Runner,
    solvers: &Day,
    generator: &Generator,
    trial: Trial,
) -> Result<Comparison> {
    Ok(compare_on(runner, solvers, trial.generate(generator)?))
}

fn compare_on(runner: &mut Runner, solvers: &Day, input: Generated) -> Comparison {
    let file = InputFile::from_reader(
        Kind::Other,
        "the generated input".to_owned(),
        input.text.as_bytes(),
    );
    let outcomes = runner.run(&unchecked(solvers, file, &input.with));
    let verdict = if outcomes.iter().all(|outcome| agree(outcome, &outcomes[0])) {
        Verdict::Agreed
    } else if outcomes.iter().all(|outcome| outcome.status() == Status::Error) {
        Verdict::Refused
    } else if outcomes[0].answer().is_some() && outcomes[1..].iter().all(is_over_our_limit) {
        Verdict::TooLarge
    } else {
        Verdict::Differed
    };
    Comparison { input, outcomes, verdict }
}

fn is_over_our_limit(outcome: &Outcome) -> bool {
    let is_limit = |fault: &Fault| fault.status == Status::Timeout || fault.is_over_limit;
    Registry::get().is_shipped(outcome.case.part) && outcome.fault().is_some_and(is_limit)
}

fn agree(a: &Outcome, b: &Outcome) -> bool {
    a.answer().zip(b.answer()).is_some_and(|(a, b)| same_answer(a, b))
}

impl Comparison {
    /// For each solver: how it ended, where if it panicked, and whether it agrees with the first.
    fn symptoms(&self) -> Vec<(Status, Option<&str>, bool)> {
        let symptom = |outcome| {
            let panic = Outcome::fault(outcome).filter(|fault| fault.status == Status::Panic);
            let place = panic.and_then(|fault| fault.message.split(": ").next());
            (outcome.status(), place, agree(outcome, &self.outcomes[0]))
        };
        self.outcomes.iter().map(symptom).collect()
    }

    /// The smallest input that is found on which the solvers differ in the same way.
    pub fn cut_down(self, solvers: &Day) -> Self {
        // Each try would take the whole time-out.
        if self.outcomes.iter().any(|outcome| outcome.status() == Status::Timeout) {
            return self;
        }
        let slowest =
            self.outcomes.iter().map(|outcome| outcome.attempt.parse + outcome.attempt.solve).max();
        let mut runner =
            Runner::new(Some(4 * slowest.unwrap_or_default() + Duration::from_millis(500)));
        let (start, regularities, mut best) =
            (Instant::now(), Regularities::of(&self.input.text), None);
        reduce(&self.input.text, &mut |text| {
            // A user's `#[input]` may accept more than the puzzle allows, so a grid stays like the generator's.
            let is_misshapen = |regularity: &Regularity| {
                matches!(regularity, Regularity::Square | Regularity::Edges | Regularity::Markers)
            };
            if start.elapsed() > CUTTING_TIME {
                return reduce::Verdict::Stop;
            } else if regularities.broken_by(text).iter().any(is_misshapen) {
                return reduce::Verdict::Invalid;
            }
            let input = Generated { text: text.to_owned(), with: self.input.with.clone() };
            let comparison = compare_on(&mut runner, solvers, input);
            if comparison.verdict == Verdict::Agreed {
                reduce::Verdict::Lost
            } else if comparison.symptoms() == self.symptoms() {
                best = Some(comparison);
                reduce::Verdict::Shows
            } else {
                reduce::Verdict::Invalid
            }
        });
        best.unwrap_or(self)
    }
}
