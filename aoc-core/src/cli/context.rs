//! What every command starts from, and how it ends.

use std::path::{Path, PathBuf};

use crate::files::{Project, StockFiles};
use crate::registry::Registry;
use crate::runner::plan::Planner;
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
    /// Whether the project's folder is this program's package, with its source. If not, it is the current folder.
    pub has_source: bool,
}

impl Context {
    pub fn new(package: &str, built_in: StockFiles, inputs: Option<PathBuf>) -> Result<Self> {
        let here = std::env::current_dir()?;
        let has_source = is_at_home(Path::new(package), &here);
        let project = match has_source {
            true => Project::open(package.into(), inputs, &[])?,
            false => Project::open(here, inputs, built_in)?,
        };
        Ok(Self { project, registry: Registry::get()?, has_source })
    }

    pub fn planner(&self) -> Planner<'_> {
        Planner { project: &self.project, registry: self.registry }
    }
}

/// A program in cargo's build folder belongs to its package wherever it is called from. An installed one does only
/// inside that workspace: elsewhere its source is out of the user's sight, perhaps in cargo's cache, or gone.
fn is_at_home(package: &Path, here: &Path) -> bool {
    let Ok(package) = package.canonicalize() else { return false };
    let workspace =
        package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&package);
    let is_built = |program: PathBuf| {
        program.ancestors().take(3).any(|folder| folder.join(".cargo-lock").exists())
    };
    here.canonicalize().is_ok_and(|here| here.starts_with(workspace))
        || std::env::current_exe().is_ok_and(is_built)
}
