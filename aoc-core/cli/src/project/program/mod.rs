//! A project's own program, which holds the user's solvers: building it, starting it and asking it for answers.

mod ask;
mod build;
pub(crate) mod config;
mod copy;
pub(crate) mod one_day;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

pub(crate) use ask::{Refusal, source_of};
pub(crate) use build::{Event, Profile};
use copy::PrivateCopy;

use super::environment::Variables;
use super::location::{PASSED_ON, STARTED_FOR};
use crate::selection::Selection;
use crate::{Error, Result, process};

pub(crate) struct Program {
    path: PathBuf,
    /// `None` for the program that is running now.
    copy: Option<PrivateCopy>,
    built: Option<SystemTime>,
    variables: Variables,
    /// The version of `aoc-core` that it was built with, if that is of an earlier major release than ours.
    pub outdated_release: Option<String>,
}

impl Program {
    /// The program that is running now.
    pub fn own() -> Result<Self> {
        let path = process::this_program()?;
        let built = modified(&path);
        Ok(Self { path, copy: None, built, variables: Vec::new(), outdated_release: None })
    }

    /// Builds the project in `root`. `None` if it does not compile. The result is a private copy, which no later build changes.
    ///
    /// If `which` has a day, the program may be unable to run any other. Its year is the one to take if it has that day.
    pub fn build(
        root: &Path,
        profile: Profile,
        which: Selection,
        tell: impl Fn(Event),
    ) -> Result<Option<Self>> {
        let Some(built) = build::build(root, profile, which, tell)? else { return Ok(None) };
        let copy = PrivateCopy::of(&built.path)?;
        let mut variables = built.variables;
        // A program of an earlier release does not tell its variables.
        if variables.is_empty() {
            variables = config::variables(root)?;
            variables.push(("CARGO_MANIFEST_DIR".into(), root.into()));
        }
        variables.push((STARTED_FOR.into(), root.into()));
        let major = |version: &str| version.split('.').next()?.parse::<u32>().ok();
        let is_outdated = major(&built.release) < major(env!("CARGO_PKG_VERSION"));
        Ok(Some(Self {
            // A debugger is started later, by the user, and so needs the file that lasts.
            path: if profile == Profile::Debug { built.path.clone() } else { copy.path.clone() },
            copy: Some(copy),
            built: modified(&built.path),
            variables,
            outdated_release: is_outdated.then_some(built.release),
        }))
    }

    /// Starts the program, with the variables that `cargo run` would give it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.envs(self.variables.iter().cloned()).env_remove(PASSED_ON);
        command
    }

    /// The program takes this process's place. Returns only if it does not start.
    pub fn take_over(&self, arguments: &[OsString]) -> Error {
        if let Some(copy) = &self.copy {
            process::keep_open_for_replacement(&copy.lock);
        }
        not_started(&process::replace_with(self.command().args(arguments)))
    }

    /// Whether `source` was saved after the program was built, so that its solvers may be out of date.
    pub fn is_older_than(&self, source: &Path) -> bool {
        match (self.built, modified(source)) {
            // A file that is dated in the future would stay newer than every build.
            (Some(built), Some(saved)) => built < saved && saved <= SystemTime::now(),
            _ => false,
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn not_started(cause: &std::io::Error) -> Error {
    Error::new(format_args!("cannot start the project's program: {cause}"))
}
