//! A solver in a project's program: the suspect, or a variant that is the referee.

use std::fs::{self, File};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::clock::Clock;
use super::letters::spelt_out;
use super::referee::{Referee, Ruling};
use super::reply::Reply;
use super::trials::Suspect;
use crate::date::Date;
use crate::json::{ListRow, RunRow, Status};
use crate::process::{self, Output};
use crate::project::program::Program;
use crate::registry::Values;
use crate::runner::stress::Trial;
use crate::{Result, bail};

const TIME_TO_GENERATE: Duration = Duration::from_secs(5);

pub(super) struct ProjectSolver<'a> {
    pub program: &'a Program,
    pub solver: &'a ListRow,
    pub values: Values,
}

impl ProjectSolver<'_> {
    /// The program refuses a `with` name that it does not know before it looks at the text.
    pub fn takes_its_values(&mut self) -> bool {
        self.ask("", &|| false).is_ok()
    }
}

impl Suspect for ProjectSolver<'_> {
    fn ask(&mut self, file: &str, must_stop: &dyn Fn() -> bool) -> Result<Reply> {
        let stdin = NamedTempFile::new()?;
        fs::write(&stdin, file)?;
        let Date { year, day } = self.solver.date();
        let mut command = self.program.command();
        command.args(["run", &year.to_string(), &day.to_string(), &self.solver.part.to_string()]);
        command.args(["--input", "-", "--json"]);
        command.args(self.solver.variant.iter().map(|name| format!("--variant={name}")));
        command.args(self.values.iter().map(|(name, value)| format!("--with={name}={value}")));
        command.env("RUST_BACKTRACE", "0").stdin(File::open(&stdin)?);
        read_row(&process::capture(command, must_stop)?)
    }
}

impl Referee for ProjectSolver<'_> {
    fn rule(&mut self, _name: &str, text: &str, limit: Duration, clock: &Clock) -> Ruling {
        match self.ask(text, &clock.alarm(limit)) {
            Ok(Reply::Answer(answer)) => Ruling::Valid(Some(answer)),
            Ok(Reply::Failure(failure)) => Ruling::Refused(failure.message),
            Ok(Reply::Late) => Ruling::Late,
            Err(error) => Ruling::Refused(error.to_string()),
        }
    }
}

/// An input from the project's own `#[generator]`, if the day has one.
pub(super) fn generate(program: &Program, date: Date, trial: Trial) -> Option<String> {
    let mut command = program.command();
    command.args(["generate", &date.year.to_string(), &date.day.to_string()]);
    command.args([format!("--seed={}", trial.seed), format!("--scale={}", trial.scale)]);
    let start = process::Stopwatch::start();
    let output = process::capture(command, || start.elapsed() > TIME_TO_GENERATE).ok()?;
    output.status?.success().then_some(output.stdout)
}

fn read_row(Output { status, stdout, stderr }: &Output) -> Result<Reply> {
    let Some(status) = status else { return Ok(Reply::Late) };
    // The project's own `main` may print too.
    match stdout.lines().rev().find_map(|line| serde_json::from_str(line).ok()) {
        Some(RunRow { answer: Some(answer), .. }) => Ok(Reply::Answer(spelt_out(&answer))),
        Some(RunRow { error: Some(error), status: Status::Error, .. }) => Ok(Reply::refusal(error)),
        Some(RunRow { error: Some(error), .. }) => Ok(Reply::failure(error.clone(), &error, None)),
        _ => bail!("the project's program gave no answer ({status})\n{}", stderr.trim_end()),
    }
}
