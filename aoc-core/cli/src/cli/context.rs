//! What every command starts from, and how it ends.

use std::path::PathBuf;

use super::home::Home;
use crate::files::{Project, StockFiles};
use crate::plan::Planner;
use crate::registry::Registry;
use crate::{Error, Result};

pub(super) type Exit<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// Status 1, with nothing more to say.
    Reported,
    /// Status 1.
    Error(Error),
    /// Status 2: the call was wrong.
    Usage(Error),
}

impl Failure {
    pub fn usage(message: impl std::fmt::Display) -> Self {
        Self::Usage(Error::new(message))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Context {
    pub project: Project,
    pub registry: &'static Registry,
    /// Whether the project's folder is this program's package, with its source.
    pub has_source: bool,
    /// Whether it is another package, whose solvers are not those in `registry`.
    #[cfg(feature = "errands")]
    pub is_visiting: bool,
}

impl Context {
    pub fn new(home: Home, built_in: StockFiles, inputs: Option<PathBuf>) -> Result<Self> {
        let project = match &home {
            Home::Own(root) | Home::Visited(root) => Project::open(root.clone(), inputs, &[])?,
            Home::Folder(here) => Project::open(here.clone(), inputs, built_in)?,
        };
        Ok(Self {
            project,
            registry: Registry::get(),
            has_source: matches!(home, Home::Own(_)),
            #[cfg(feature = "errands")]
            is_visiting: matches!(home, Home::Visited(_)),
        })
    }

    #[cfg(feature = "errands")]
    pub fn require_project(&self) -> Exit {
        match self.has_source || self.is_visiting {
            true => Ok(()),
            false => Err(Failure::usage(
                "this folder is in no project: make one with `aoc init DIR`, and go there",
            )),
        }
    }

    pub fn planner(&self) -> Planner<'_> {
        Planner::new(&self.project, self.registry)
    }
}
