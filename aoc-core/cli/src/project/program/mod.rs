//! A project's own program, which holds the user's solvers: building it, starting it and asking it for answers.

mod answers;
mod build;
pub(crate) mod config;
pub(crate) mod guard;
pub(crate) mod packages;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

pub(crate) use answers::{Refusal, Row, Solver};
pub(crate) use build::Profile;

use crate::Result;
use crate::home::{HANDED_OVER, INSTALLED, PASSED_ON};

pub(crate) struct Program {
    path: PathBuf,
    /// Kept, as another command may build the program again.
    built: Option<SystemTime>,
    /// The `aoc` that starts it.
    starter: PathBuf,
    variables: Vec<(String, Option<OsString>)>,
}

impl Program {
    /// The program that is running now.
    pub fn own() -> Result<Self> {
        let path = this_program()?;
        Ok(Self { built: modified(&path), starter: path.clone(), path, variables: Vec::new() })
    }

    /// Builds the project in `root`. `None` if it does not compile: the compiler's messages have gone to stderr.
    ///
    /// With a `day`, the program may be unable to run any other, which makes the build several times quicker.
    /// `on_slow` is called once if more than the project itself has to be built.
    pub fn build(
        root: &Path,
        profile: Profile,
        day: Option<u8>,
        on_slow: impl FnOnce(),
    ) -> Result<Option<Self>> {
        let starter = this_program()?;
        let Some(path) = build::build(root, profile, day, on_slow)? else { return Ok(None) };
        let configured = config::variables(root)?.into_iter();
        let mut variables = Vec::from_iter(configured.map(|(name, value)| (name, Some(value))));
        variables.extend([
            ("CARGO_MANIFEST_DIR".to_owned(), Some(root.into())),
            (HANDED_OVER.to_owned(), Some(root.into())),
            (PASSED_ON.to_owned(), None),
        ]);
        Ok(Some(Self { built: modified(&path), path, starter, variables }))
    }

    /// Starts the program, with the variables that `cargo run` would give it.
    pub fn command(&self) -> Command {
        self.with_variables(Command::new(&self.path))
    }

    fn with_variables(&self, mut command: Command) -> Command {
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env(INSTALLED, &self.starter);
        command
    }

    /// Whether `source` was saved after the program was built, so that its solvers may be out of date.
    pub fn is_older_than(&self, source: &Path) -> bool {
        match (self.built, modified(source)) {
            // A file that is dated in the future would stay newer than every build.
            (Some(built), Some(saved)) => built < saved && saved <= SystemTime::now(),
            _ => false,
        }
    }

    /// Lets the next build replace the program's file while it is running, as it is under `cargo run -- watch`.
    /// Windows refuses to remove such a file but lets it be renamed, so a copy takes its place.
    pub fn free_its_file(&self) -> Result<()> {
        build::leave_a_copy(&self.path)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Remembered from the first call, as Linux adds " (deleted)" to the path once a build has replaced the file.
fn this_program() -> Result<PathBuf> {
    static PATH: std::sync::LazyLock<Result<PathBuf>> =
        std::sync::LazyLock::new(|| Ok(std::env::current_exe()?));
    PATH.clone()
}
