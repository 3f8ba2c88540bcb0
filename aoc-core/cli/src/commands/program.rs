//! The program that holds the solvers which a command is about.

use std::path::Path;

use super::context::{Context, Exit, Failure};
use crate::Error;
use crate::date::Date;
use crate::files::Project;
use crate::json::ListRow;
use crate::output::terminal;
use crate::project::cargo;
use crate::project::editing::dependency::Dependency;
use crate::project::program::{Event, Profile, Program, Refusal};
use crate::selection::Selection;

/// The fresh build of the project that `aoc` was called in, or else this program.
pub(super) fn of(context: &Context, which: Selection) -> Exit<Program> {
    match context.is_visiting() {
        true => build(context, &context.project, Profile::Dev, which),
        false => Ok(Program::own()?),
    }
}

/// If `which` has a day, the program need run no other.
pub(super) fn build(
    context: &Context,
    project: &Project,
    profile: Profile,
    which: Selection,
) -> Exit<Program> {
    let which = match context.is_visiting() {
        true => Selection { year: which.year.or(project.settings.year), ..which },
        // This program cannot stand in for the compiler that replaces it.
        false => Selection::default(),
    };
    let tell = |event: Event| match event {
        Event::Dependencies => {
            terminal::note("building the project's dependencies, which is needed once")
        }
        Event::Line(line) => terminal::from_cargo(line),
    };
    Program::build(&project.root, profile, which, tell)?.ok_or(Failure::Reported)
}

/// And Rust, without which the advice to make one would lead nowhere.
pub(super) fn require_project(context: &Context) -> Exit {
    cargo::require()?;
    if is_in_project(context) {
        return Ok(());
    }
    Err(Failure::usage("this folder is in no project: make one with `aoc init DIR`, and go there"))
}

pub(super) fn is_in_project(context: &Context) -> bool {
    context.has_source() || context.is_visiting()
}

/// For a command that needs more of the program than earlier releases give.
pub(super) fn require_current(context: &Context, program: &Program) -> Exit {
    match &program.outdated_release {
        Some(release) => {
            Err(Error::new(outdated(context.package, &format!("aoc-core {release}"))).into())
        }
        None => Ok(()),
    }
}

pub(super) fn outdated(package: &Path, release: &str) -> String {
    let source = match Dependency::own(package) {
        Ok(dependency) => {
            dependency.cargo_flags().iter().map(|it| terminal::shell_word(it)).collect()
        }
        Err(_) => vec!["--git URL".to_owned()],
    };
    format!(
        "this project is on {release}, which cannot do that for this aoc. Upgrade it with: cargo add aoc-core {}",
        source.join(" ")
    )
}

/// Those of a program's `solvers` that a command which runs them means. There is at least one.
pub(super) fn chosen(
    context: &Context,
    solvers: &[ListRow],
    which: Selection,
) -> Exit<Vec<ListRow>> {
    let solved = Vec::from_iter(solvers.iter().map(|solver| (solver.date(), solver.part)));
    // A day that is missing may be written, and only lack its `mod` line.
    let meant = context.choose(which, &solved).inspect_err(|_| context.warn_of_unlisted_days())?;
    Ok(solvers.iter().filter(|solver| meant.holds(solver.date(), solver.part)).cloned().collect())
}

/// `which` with its year, for `submit` and `record`, which never guess. `command` is the one that was typed, and `rest`
/// what came after its numbers.
pub(super) fn with_certain_year(
    context: &Context,
    solvers: &[ListRow],
    which: Selection,
    (command, rest): (&str, &str),
) -> Exit<Selection> {
    let Some(day) = which.day else { return Ok(which) };
    let own: Vec<Date> =
        solvers.iter().filter(|solver| !solver.shipped).map(ListRow::date).collect();
    let years = Vec::from_iter(which.years_to_answer(context.year(), &own));
    let numbers = which.words().join(" ");
    let call = |year: &dyn std::fmt::Display| format!("`aoc {command} {year} {numbers}{rest}`");
    match years[..] {
        [year] => Ok(Selection { year: Some(year), ..which }),
        [first, second] => Err(Failure::usage(format_args!(
            "aoc.toml has one year, and your newest day {day} is of another. Say which: {} or {}",
            call(&first),
            call(&second)
        ))),
        _ => Err(Failure::usage(format_args!("say which year: {}", call(&"YEAR")))),
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Explained => Self::Reported,
            Refusal::WrongCall => Self::ReportedUsage,
            Refusal::Failed(error) => Self::Error(error),
        }
    }
}
