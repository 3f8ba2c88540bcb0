//! The bodies of the generated tests. Each fails by panicking, and none passes without comparing.

use super::guard::with_deep_stack;
use super::job::same_answer;
use super::plan::{Day, Planner};
use super::{Case, Job};
use crate::error::Source;
use crate::files::{InputFile, Project, clean};
use crate::registry::{Call, Generator, Origin, Part, Registry};
use crate::{Error, Result, ensure};

/// For a variant, also the examples; and where no answer is recorded, it must give the main solver's.
#[track_caller]
pub fn test_answer(part: &'static Part) {
    test(&part.origin, |planner| {
        let day = Day { date: part.origin.date, parts: vec![part] };
        let mut job = planner.attributes(&day);
        if part.variant.is_some() {
            planner.examples(&day, None).iter().try_for_each(verify)?;
            if job.cases[0].expected.is_none() {
                let main = Case { part: planner.registry.main_of(part), ..job.cases[0].clone() };
                job.cases[0].expected = Some(solve(&job.input, &main)?);
            }
        }
        verify(&job)
    });
}

/// `index` counts the part's examples from zero.
#[track_caller]
pub fn test_example(part: &'static Part, index: usize) {
    test(&part.origin, |planner| verify(&planner.example(part, index)));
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
fn test(origin: &Origin, body: impl FnOnce(Planner) -> Result<()> + Send) {
    // Cargo does not rebuild a project that has only moved, so what it says now beats what it said then.
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| origin.package.into());
    let run = || body(Planner::new(&Project::open(package.into(), None, &[])?, Registry::get()?));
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
    let callable = &case.part.callable;
    let answer = callable
        .parse(&source.text)
        .and_then(|parsed| parsed.call(callable, &Call::new(&case.values)));
    answer
        .map_err(|error| Error::new(format_args!("{} fails on {}: {error}", case.part, input.name)))
}
