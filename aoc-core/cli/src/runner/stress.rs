//! Comparing a part's variants on generated inputs.

use std::path::PathBuf;

use super::guard::guarded;
use super::{Outcome, Runner, Status};
use crate::files::{InputFile, Kind, Project, file_in};
use crate::plan::{Day, unchecked};
use crate::plan::{check_names, same_answer};
use crate::registry::{Generated, Generator, Registry};
use crate::storage::write_new;
use crate::{Error, Result};

const SMALLEST_SCALE: f64 = 0.002;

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
        let generated = guarded(|| generator.generate(seed, scale)).map_err(blame)?;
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
    let input = trial.generate(generator)?;
    let file = InputFile::from_reader(
        Kind::Other,
        "the generated input".to_owned(),
        input.text.as_bytes(),
    );
    let outcomes = runner.run(&unchecked(solvers, file, &input.with));
    let agrees = |outcome: &Outcome| {
        outcome.answer().zip(outcomes[0].answer()).is_some_and(|(a, b)| same_answer(a, b))
    };
    let verdict = if outcomes.iter().all(agrees) {
        Verdict::Agreed
    } else if outcomes.iter().all(|outcome| outcome.status() == Status::Error) {
        Verdict::Refused
    } else {
        Verdict::Differed
    };
    Ok(Comparison { input, outcomes, verdict })
}

/// Keeps the input among the personal ones, beside any other file of that name.
pub(crate) fn save(project: &Project, solvers: &Day, trial: Trial, text: &str) -> Result<PathBuf> {
    let mut name = format!("stress-{}", trial.seed);
    let mut copies = 1;
    loop {
        let path = file_in(&project.inputs, solvers.date.year, &solvers.date.stem_named(&name));
        if write_new(&path, text.as_bytes())?
            || std::fs::read(&path).is_ok_and(|saved| saved == text.as_bytes())
        {
            return Ok(path);
        }
        copies += 1;
        name = format!("stress-{}-{copies}", trial.seed);
    }
}
