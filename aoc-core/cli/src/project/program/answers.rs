//! Asking a program about its solvers and their answers.
//!
//! A project stays on its release while the installed `aoc` moves on, so this uses only the commands, flags and
//! `--json` fields that release 1.0.0 has.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::io::Read;
use std::path::PathBuf;
use std::process::Stdio;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Program;
use super::guard::Running;
use crate::date::Date;
use crate::files::{Kind, Project};
use crate::{Error, Result};

/// A line of `list --json`.
#[derive(Clone, Deserialize)]
pub(crate) struct Solver {
    year: u16,
    day: u8,
    pub part: u8,
    pub variant: Option<String>,
    /// The attribute's.
    pub answer: Option<String>,
    file: PathBuf,
    pub line: usize,
}

/// A line of `run --json`.
#[derive(Deserialize)]
pub(crate) struct Row {
    year: u16,
    day: u8,
    pub part: u8,
    pub input: String,
    input_kind: String,
    pub answer: Option<String>,
    pub expected: Option<String>,
    status: String,
}

/// Why a program gave no lines.
pub(crate) struct Refusal {
    pub error: Error,
    /// It was asked for something that it does not have, such as a day.
    pub is_wrong_call: bool,
}

impl Program {
    /// The solvers that `which`, `[YEAR] [DAY [PART]]`, chooses. Variants are among them.
    pub fn solvers(&self, project: &Project, which: &[u32]) -> Result<Vec<Solver>, Refusal> {
        self.ask(&call("list", project, which, &["--json"]), Stdio::piped())
    }

    /// Every solver. There may be none.
    pub fn all_solvers(&self, project: &Project) -> Result<Vec<Solver>> {
        self.solvers(project, &[]).or_else(|Refusal { error, .. }| {
            let is_empty = error.to_string().starts_with("no puzzles are registered");
            if is_empty { Ok(Vec::new()) } else { Err(error) }
        })
    }

    /// Runs the parts. What they print goes to stderr, and so do their errors.
    pub fn run(&self, project: &Project, which: &[u32]) -> Result<Vec<Row>, Refusal> {
        self.ask(&call("run", project, which, &["--json"]), Stdio::inherit())
    }

    /// Runs the parts on their examples, and shows nothing.
    pub fn run_examples(&self, project: &Project, which: &[u32]) -> Result<Vec<Row>, Refusal> {
        self.ask(&call("run", project, which, &["--example", "--json"]), Stdio::null())
    }

    /// What `run` would do with these flags: each row's part, input and expected answer.
    pub fn plan(
        &self,
        project: &Project,
        which: &[u32],
        flags: &[&str],
    ) -> Result<Vec<Row>, Refusal> {
        // There is no dry run, but one whose time is up at once tells as much.
        let flags = [flags, &["--json", "--timeout=0.000001"]].concat();
        self.ask(&call("run", project, which, &flags), Stdio::piped())
    }

    /// Starts `run`, which prints its usual table.
    pub fn start(&self, project: &Project, which: &[u32], flags: &[&str]) -> Result<Running> {
        Running::start(&mut self.guarded(&call("run", project, which, flags)))
    }

    fn ask<T: DeserializeOwned>(
        &self,
        arguments: &[OsString],
        stderr: Stdio,
    ) -> Result<Vec<T>, Refusal> {
        let mut guard = self.guarded(arguments);
        guard.env_remove("CLICOLOR_FORCE").stdout(Stdio::piped()).stderr(stderr);
        let mut running = Running::start(&mut guard)?;
        let (stdout, stderr) = (running.0.stdout.take(), running.0.stderr.take());
        let said = std::thread::spawn(|| text_of(stderr));
        let printed = text_of(stdout);
        let status = running.wait()?;
        // The project's own `main` may print too.
        let lines =
            Vec::from_iter(printed.lines().filter_map(|line| serde_json::from_str(line).ok()));
        if !lines.is_empty() {
            return Ok(lines);
        }
        let said = format!("\n{}", said.join().unwrap_or_default());
        let error = match said.rsplit_once("\nerror: ") {
            Some((_, message)) => Error::new(message.trim_end()),
            None => Error::new(format_args!(
                "the project's program gave no answer ({status}){}",
                said.trim_end()
            )),
        };
        Err(Refusal { error, is_wrong_call: status.code() == Some(2) })
    }
}

fn call(command: &str, project: &Project, which: &[u32], flags: &[&str]) -> Vec<OsString> {
    let mut inputs = OsString::from("--inputs=");
    inputs.push(&project.inputs);
    let numbers = which.iter().map(|number| number.to_string().into());
    let words = std::iter::once(command.into()).chain(numbers).chain(flags.iter().map(Into::into));
    words.chain([inputs]).collect()
}

fn text_of(stream: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    _ = stream.map(|mut stream| stream.read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

impl Solver {
    pub fn date(&self) -> Date {
        Date { year: self.year, day: self.day }
    }

    pub fn is_main_of(&self, date: Date, part: u8) -> bool {
        (self.date(), self.part) == (date, part) && self.variant.is_none()
    }

    /// The file of its attribute. `file!()` starts from the workspace's folder, which is the project's or one above it.
    pub fn source(&self, project: &Project) -> PathBuf {
        let mut paths = project.root.ancestors().map(|folder| folder.join(&self.file));
        paths.find(|path| path.is_file()).unwrap_or_else(|| project.root.join(&self.file))
    }
}

impl Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} part {}", self.date(), self.part)
    }
}

impl Row {
    pub fn date(&self) -> Date {
        Date { year: self.year, day: self.day }
    }

    pub fn is_on(&self, kind: Kind) -> bool {
        self.input_kind == kind.name()
    }

    pub fn is_right(&self) -> bool {
        self.status == "right"
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, is_wrong_call: false }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        refusal.error
    }
}
