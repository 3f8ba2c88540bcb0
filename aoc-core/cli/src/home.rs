//! Which folder a command is about.

use std::path::{Path, PathBuf};

use crate::Result;

/// Set for a project's own build when `aoc` starts it. It names the project, and rules out a second hand-over.
pub(crate) const HANDED_OVER: &str = "AOC_HANDED_OVER";

/// Set for the installed `aoc` when a project's own build passes an errand on to it. It names the project.
pub(crate) const PASSED_ON: &str = "AOC_PASSED_ON";

/// Names the `aoc` that has started a project's build, and so is the one to pass errands on to.
pub(crate) const INSTALLED: &str = "AOC_INSTALLED";

pub(crate) enum Home {
    /// This program's package.
    Own(PathBuf),
    /// Another project, in which `aoc` was called.
    Visited(PathBuf),
    /// The current folder, which is in no project.
    Folder(PathBuf),
    /// The projects of the workspace in which `aoc` was called, when it is in none of them.
    Several(Vec<PathBuf>),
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
        let is_aoc =
            cfg!(feature = "full") && program.file_stem().is_some_and(|name| name == "aoc");
        let (mut around, is_at_home) = (project_around(&here), is_inside_workspace(package, &here));
        if is_aoc && around.is_none() && !is_at_home {
            match projects_in_workspace(&here) {
                projects if projects.len() > 1 => return Ok(Self::Several(projects)),
                mut projects => around = projects.pop(),
            }
        }
        Ok(match around.filter(|root| !is_same(root, package)) {
            // Cargo does not rebuild a project that was moved or copied, so `package` is where it used to be.
            Some(root) if is_built(&program) && program.starts_with(root.join("target")) => {
                Self::Own(root)
            }
            // A project's program, which has a name of its own, is called for its own solvers wherever that happens.
            Some(root) if is_aoc => Self::Visited(root),
            _ if is_built(&program) && package.is_dir() || is_at_home => Self::Own(package.into()),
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
pub(crate) fn is_inside_workspace(package: &Path, here: &Path) -> bool {
    let Ok(package) = package.canonicalize() else { return false };
    let workspace =
        package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&package);
    here.canonicalize().is_ok_and(|here| here.starts_with(workspace))
}

/// The project around `folder`.
fn project_around(folder: &Path) -> Option<PathBuf> {
    nearest_manifest(folder).filter(|package| is_project(package)).map(Path::to_owned)
}

/// The projects among the members of the workspace around `folder`.
#[cfg(feature = "full")]
fn projects_in_workspace(folder: &Path) -> Vec<PathBuf> {
    let members = nearest_manifest(folder).map(crate::project::program::packages::members);
    members.into_iter().flatten().flatten().filter(|member| is_project(member)).collect()
}

/// A lean program is only ever called for its own project.
#[cfg(not(feature = "full"))]
fn projects_in_workspace(_: &Path) -> Vec<PathBuf> {
    Vec::new()
}

fn nearest_manifest(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
}

/// Whether the package's program is an `aoc` command line. By the text alone, as a project is still one while its
/// files are half written.
fn is_project(package: &Path) -> bool {
    let text = |file| std::fs::read_to_string(package.join(file)).unwrap_or_default();
    let is_marked = package.join("aoc.toml").is_file() || text("src/main.rs").contains("main!");
    let manifest = text("Cargo.toml");
    is_marked && manifest.contains("aoc-core") && manifest.contains("package")
}

pub(crate) fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().ok() == b.canonicalize().ok()
}
