//! Asking a program about its solvers and their answers, through its public `--json`.
//!
//! The program says for itself what is wrong, on stderr, which is the user's. We go by its rows and its exit status.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde::de::DeserializeOwned;

use super::{Program, not_started};
use crate::files::Project;
use crate::json::{ListRow, RunRow};
use crate::process::{Child, Group};
use crate::selection::Selection;
use crate::{Error, Result};

/// Why a program gave no rows.
pub(crate) enum Refusal {
    /// It has said why.
    Explained,
    /// It was asked for something that it does not have, and has said so.
    WrongCall,
    Failed(Error),
}

impl Program {
    /// Every solver, variants included. There may be none.
    pub fn solvers(&self, project: &Project) -> Result<Vec<ListRow>, Refusal> {
        rows_of(self.call("list", project, Selection::default()).arg("--json"))
    }

    /// Runs the parts. What they print goes to stderr, and so do their errors.
    pub fn run(&self, project: &Project, which: Selection) -> Result<Vec<RunRow>, Refusal> {
        rows_of(self.call("run", project, which).arg("--json"))
    }

    /// Runs the parts' examples, in silence. There are no rows if none can be run.
    pub fn run_examples(&self, project: &Project, which: Selection) -> Vec<RunRow> {
        let mut run = self.call("run", project, which);
        rows_of(run.args(["--json", "--example"]).stderr(Stdio::null())).unwrap_or_default()
    }

    /// Starts `run` with these flags. It prints its usual table, unless it `is_silent`.
    pub fn start(
        &self,
        project: &Project,
        which: Selection,
        flags: &[String],
        is_silent: bool,
    ) -> Result<Child> {
        let mut command = self.call("run", project, which);
        if is_silent {
            command.stdout(Stdio::null()).stderr(Stdio::null());
        }
        Child::start(command.args(flags), Group::Shared).map_err(|error| not_started(&error))
    }

    fn call(&self, name: &str, project: &Project, which: Selection) -> Command {
        let mut inputs = OsString::from("--inputs=");
        inputs.push(&project.inputs);
        let mut command = self.command();
        command.arg(name).args(which.words()).arg(inputs).stdin(Stdio::null());
        command
    }
}

fn rows_of<Row: DeserializeOwned>(command: &mut Command) -> Result<Vec<Row>, Refusal> {
    let started = Child::start(command.stdout(Stdio::piped()), Group::Shared);
    let mut program = started.map_err(|error| not_started(&error))?;
    let lines = program.stdout.take().map(|output| BufReader::new(output).split(b'\n'));
    let lines = lines.into_iter().flatten().map_while(Result::ok);
    // The project's own `main` may print too.
    let rows = Vec::from_iter(lines.filter_map(|line| serde_json::from_slice(&line).ok()));
    let status = program.wait().map_err(Error::from)?;
    match status.code() {
        _ if status.success() || !rows.is_empty() => Ok(rows),
        Some(1) => Err(Refusal::Explained),
        Some(2) => Err(Refusal::WrongCall),
        _ => {
            Err(Error::new(format_args!("the project's program gave no answer ({status})")).into())
        }
    }
}

/// The file of a solver's attribute. `file!()` starts from the workspace's folder, which is the project's or one above it.
pub(crate) fn source_of(solver: &ListRow, project: &Project) -> PathBuf {
    let mut paths = project.root.ancestors().map(|folder| folder.join(&solver.file));
    paths.find(|path| path.is_file()).unwrap_or_else(|| project.root.join(&solver.file))
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
