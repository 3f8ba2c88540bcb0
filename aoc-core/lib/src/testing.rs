//! The bodies of the generated tests. Each fails by panicking, and none passes without comparing.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use crate::error::Source;
use crate::files::{InputFile, Kind, Project, clean, shown};
use crate::plan::{Case, Day, Job, Planner, same_answer};
use crate::registry::{Call, Generator, Origin, Part, Registry, UnusualInputs};
use crate::shipped::overflow;
use crate::stack::with_deep_stack;
use crate::{Error, Result, ensure};

/// The attribute's answer, and those in `answers.toml`.
/// For a variant, the attribute's and the examples; and where no answer is recorded, it must give the main solver's.
#[track_caller]
pub fn test_answer(part: &'static Part) {
    test(&part.origin, |planner| {
        let day = Day { date: part.origin.date, parts: vec![part] };
        let mut job = planner.attributes(&day);
        if part.variant.is_some() {
            planner.examples(&day, None).iter().try_for_each(verify)?;
            // Our plain variants take seconds, so the slow tier runs them on the stock input.
            if planner.registry.is_shipped(part) {
                let examples = planner.registry.main_of(part).examples;
                ensure!(
                    examples.iter().any(|example| example.answer.is_some()),
                    "{part} has no example"
                );
                return Ok(());
            }
            if job.cases[0].expected.is_none() {
                let main = Case { part: planner.registry.main_of(part), ..job.cases[0].clone() };
                job.cases[0].expected = Some(solve(&job.input, &main)?);
            }
        }
        verify(&job)?;
        match part.variant {
            None => verify_answer_files(&planner, &[part]),
            Some(_) => Ok(()),
        }
    });
}

/// The answers in `answers.toml` of the parts whose own test is ignored, as their attribute has no answer.
/// A part with `#[ignore]` is left out.
#[track_caller]
pub fn test_answer_files(package: &str) {
    let registry = Registry::get();
    let mut parts = registry.parts.clone();
    parts.retain(|part| part.variant.is_none() && part.answer.is_none() && part.ignored.is_none());
    let run = || {
        let project = Project::open(package_now(package), None, &[])?;
        verify_answer_files(&Planner::new(&project, registry), &parts)
    };
    if let Err(error) = with_deep_stack(run).flatten() {
        panic!("{error}");
    }
}

fn verify_answer_files(planner: &Planner, parts: &[&'static Part]) -> Result<()> {
    for folder in [&planner.project.data(), &planner.project.inputs] {
        let (jobs, _) = planner.input_set(folder, parts)?;
        let file = shown(&folder.join("answers.toml"));
        let blame = |error| format!("{error}\nthe expected answer is in {file}");
        jobs.iter().try_for_each(verify).map_err(blame)?;
    }
    Ok(())
}

/// Cargo does not rebuild a project that has only moved, so what it says now beats `package`, which it said then.
pub fn package_now(package: &str) -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| package.into(), PathBuf::from)
}

/// `index` counts the part's examples from zero.
#[track_caller]
pub fn test_example(part: &'static Part, index: usize) {
    test(&part.origin, |planner| verify(&planner.example(part, index)));
}

/// Those examples that the main solver has, for a variant whose own test is ignored.
#[track_caller]
pub fn test_examples(part: &'static Part) {
    let day = Day { date: part.origin.date, parts: vec![part] };
    test(&part.origin, |planner| planner.examples(&day, None).iter().try_for_each(verify));
}

/// The stock input must be what the generator makes of its seed.
#[track_caller]
pub fn test_stock(generator: &'static Generator) {
    test(&generator.origin, |planner| {
        let date = generator.origin.date;
        let command = format!("write it with `aoc generate {} {}`", date.year, date.day);
        let stock = planner.project.stock(date).ok_or_else(|| {
            format!("data/{}/{}.txt is missing; {command}", date.year, date.stem())
        })?;
        let made = generator.generate(generator.stock_seed.unwrap_or_default(), 1.0).text;
        let is_same = clean(&stock.name, made.as_bytes())? == Some(stock.text?);
        ensure!(is_same, "{} is not what its generator makes; {command}", stock.name);
        Ok(())
    });
}

#[track_caller]
pub fn test_unusual_inputs(inputs: &'static UnusualInputs) {
    test(&inputs.origin, |_| check_unusual_inputs(inputs, false).map(drop));
}

/// Returns how many answers and refusals were as expected.
pub fn check_unusual_inputs(inputs: &UnusualInputs, with_slow: bool) -> Result<usize> {
    let date = inputs.origin.date;
    let mut checked = 0;
    for unusual in (inputs.make)().iter().filter(|unusual| with_slow || !unusual.is_slow) {
        let input = InputFile::from_reader(
            Kind::Other,
            "unusual input".to_owned(),
            unusual.text.as_bytes(),
        );
        ensure!(!unusual.expected.is_empty(), "nothing is expected of {date} on an unusual input");
        for (number, expected) in &unusual.expected {
            let part = Registry::get().main(date, *number).ok_or("that part has no solver")?;
            let case = Case::new(part, &unusual.values, None);
            let actual =
                catch_unwind(AssertUnwindSafe(|| solve(&input, &case))).unwrap_or_else(|panic| {
                    Err(overflow(&*panic).unwrap_or_else(|| resume_unwind(panic)))
                });
            let is_expected = match (&actual, expected) {
                (Ok(actual), Ok(answer)) => same_answer(actual, answer),
                (Err(error), Err(words)) => error.to_string().contains(words),
                _ => false,
            };
            let start = &unusual.text[..unusual.text.floor_char_boundary(200)];
            ensure!(
                is_expected,
                "{part} on {start:?}\nexpected: {expected:?}\n  actual: {actual:?}"
            );
            checked += 1;
        }
    }
    Ok(checked)
}

#[track_caller]
fn test(origin: &Origin, body: impl FnOnce(Planner) -> Result<()> + Send) {
    let registry = Registry::get();
    let package = package_now(origin.package);
    // Our seasons share the inputs of the package around them.
    let is_season = registry.seasons.contains(&origin.package);
    let root: &Path = package.parent().filter(|_| is_season).unwrap_or(&package);
    let run = || {
        registry.check(origin.date)?;
        body(Planner::new(&Project::open(root.into(), None, &[])?, registry))
    };
    if let Err(error) = with_deep_stack(run).flatten() {
        panic!("{error}");
    }
}

fn verify(job: &Job) -> Result<()> {
    job.cases.iter().try_for_each(|case| {
        let (part, name) = (case.part, &job.input.name);
        let actual = solve(&job.input, case)?;
        let expected = case
            .expected
            .as_ref()
            .ok_or_else(|| format!("{part} gives {actual}, and no answer is recorded"))?;
        ensure!(
            same_answer(&actual, expected),
            "{part} is wrong on {name}\nexpected: {expected}\n  actual: {actual}"
        );
        Ok(())
    })
}

fn solve(input: &InputFile, case: &Case) -> Result<String> {
    let source = Source::open(&input.name, input.text.clone()?);
    let callable = case.part.callable;
    let answer = callable.parse(&source.text).and_then(|parsed| {
        parsed.call(callable, &Call::new(&case.values))?.of_part(case.part.part)
    });
    answer
        .map_err(|error| Error::new(format_args!("{} fails on {}: {error}", case.part, input.name)))
}
