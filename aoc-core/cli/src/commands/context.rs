//! What every command starts from, and how it ends.

use std::path::PathBuf;

use crate::files::{Project, StockFiles, shown};
use crate::home::{Home, INSTALLED, is_inside_workspace};
use crate::output::terminal;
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
    /// Whether the solvers are those that come with `aoc`, called from outside their source.
    pub has_our_solvers: bool,
    /// Whether it is another package, whose solvers are not those in `registry`.
    #[cfg(feature = "full")]
    pub is_visiting: bool,
}

impl Context {
    pub fn new(home: Home, built_in: StockFiles, inputs: Option<PathBuf>) -> Exit<Self> {
        let project = match &home {
            Home::Own(root) | Home::Visited(root) => Project::open(root.clone(), inputs, &[])?,
            Home::Folder(here) => Project::open(here.clone(), inputs, built_in)?,
            Home::Several(roots) => {
                let names = Vec::from_iter(roots.iter().map(|root| shown(root))).join(", ");
                return Err(Failure::usage(format_args!(
                    "this workspace has several projects. Go into one of them: {names}"
                )));
            }
        };
        let is_away = match &home {
            Home::Own(root) => {
                std::env::current_dir().is_ok_and(|here| !is_inside_workspace(root, &here))
            }
            other => matches!(other, Home::Folder(_)),
        };
        Ok(Self {
            project,
            registry: Registry::get(),
            // Only our own `aoc` has inputs built in.
            has_our_solvers: is_away && !built_in.is_empty(),
            has_source: matches!(home, Home::Own(_)),
            #[cfg(feature = "full")]
            is_visiting: matches!(home, Home::Visited(_)),
        })
    }

    /// So that our answer is never taken for the user's. An `aoc` that has started this one has said it already.
    pub fn say_whose_solvers(&self) {
        if self.has_our_solvers && std::env::var_os(INSTALLED).is_none() {
            terminal::note("this folder is in no project, so the solvers are aoc's own, not yours");
        }
    }

    #[cfg(feature = "full")]
    pub fn is_in_project(&self) -> bool {
        self.has_source || self.is_visiting
    }

    #[cfg(feature = "full")]
    pub fn require_project(&self) -> Exit {
        match self.is_in_project() {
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
