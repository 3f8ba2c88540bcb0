//! Which folder a command is about.

use std::path::{Path, PathBuf};

use crate::Result;

/// Set for a project's own build when `aoc` starts it. It names the project, and rules out a second hand-over.
pub(super) const HANDED_OVER: &str = "AOC_HANDED_OVER";

/// Set for the installed `aoc` when a project's own build passes an errand on to it. It names the project.
pub(super) const PASSED_ON: &str = "AOC_PASSED_ON";

/// Names the `aoc` that has started a project's build, and so is the one to pass errands on to.
pub(super) const INSTALLED: &str = "AOC_INSTALLED";

pub(super) enum Home {
    /// This program's package.
    Own(PathBuf),
    /// Another project, in which `aoc` was called.
    Visited(PathBuf),
    /// The current folder, which is in no project.
    Folder(PathBuf),
}

impl Home {
    pub fn find(package: &str) -> Result<Self> {
        if let Some(root) = std::env::var_os(HANDED_OVER) {
            return Ok(Self::Own(root.into()));
        }
        if let Some(root) = std::env::var_os(PASSED_ON) {
            return Ok(Self::Visited(root.into()));
        }
        let (package, here) = (Path::new(package), std::env::current_dir()?);
        let program = std::env::current_exe()?;
        let is_other = |root: &PathBuf| root.canonicalize().ok() != package.canonicalize().ok();
        Ok(match project_around(&here).filter(is_other) {
            // Cargo does not rebuild a project that was moved or copied, so `package` is where it used to be.
            Some(root) if is_built(&program) && program.starts_with(root.join("target")) => {
                Self::Own(root)
            }
            // A project's program, which has a name of its own, is called for its own solvers wherever that happens.
            Some(root)
                if cfg!(feature = "errands")
                    && program.file_stem().is_some_and(|name| name == "aoc") =>
            {
                Self::Visited(root)
            }
            _ if is_built(&program) && package.is_dir() || is_inside_workspace(package, &here) => {
                Self::Own(package.into())
            }
            _ => Self::Folder(here),
        })
    }
}

/// A program in cargo's build folder belongs to its package wherever it is called from.
fn is_built(program: &Path) -> bool {
    program.ancestors().take(3).any(|folder| folder.join(".cargo-lock").exists())
}

/// An installed program belongs to its package only here: elsewhere its source is out of the user's sight, perhaps in
/// cargo's cache, or gone.
fn is_inside_workspace(package: &Path, here: &Path) -> bool {
    let Ok(package) = package.canonicalize() else { return false };
    let workspace =
        package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&package);
    here.canonicalize().is_ok_and(|here| here.starts_with(workspace))
}

/// The package around `folder` whose program is an `aoc` command line.
fn project_around(folder: &Path) -> Option<PathBuf> {
    let package = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file())?;
    // By the text alone, as a project is still one while its files are half written.
    let mentions = |file, word| {
        std::fs::read_to_string(package.join(file)).is_ok_and(|text| text.contains(word))
    };
    let is_marked = package.join("aoc.toml").is_file() || mentions("src/main.rs", "main!");
    (is_marked && mentions("Cargo.toml", "aoc-core")).then(|| package.to_owned())
}
