//! Which project a command is about.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::files::is_same_file;
use crate::registry::Registry;

/// Set for a project's program when the installed `aoc` starts it. It names the project.
pub(crate) const STARTED_FOR: &str = "AOC_HANDED_OVER";

/// Set for the installed `aoc` when a project's program passes a command on to it. It names the project.
pub(crate) const PASSED_ON: &str = "AOC_PASSED_ON";

pub(crate) enum Location {
    /// This program's package.
    Own(PathBuf),
    /// Another project, in which the installed `aoc` was called.
    Visited(PathBuf),
    /// The current folder, which is in no project.
    Outside(PathBuf),
}

impl Location {
    /// `package` is the folder of this program's `Cargo.toml` when it was built.
    pub fn find(package: &Path) -> Result<Self> {
        if let Some(root) = std::env::var_os(STARTED_FOR) {
            return Ok(Self::Own(root.into()));
        }
        if let Some(root) = std::env::var_os(PASSED_ON) {
            return Ok(Self::Visited(root.into()));
        }
        let here = std::env::current_dir()?;
        let program = std::env::current_exe()?;
        let is_built = build_folder(&program).is_some();
        let is_in_own_workspace = is_inside_workspace(package, &here);
        let nearest = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file());

        if let Some(nearest) = nearest.filter(|&nearest| !is_same_file(nearest, package)) {
            // Cargo does not rebuild a project that was moved or copied, so `package` may be where it used to be.
            if is_built && program.starts_with(nearest.join("target")) && !is_in_own_workspace {
                return Ok(Self::Own(moved(package, nearest)));
            }
            // A user's program is called for its own solvers, wherever that happens.
            #[cfg(feature = "full")]
            if is_the_installed_aoc()
                && let Some(root) = super::packages::project_at(nearest)?
                && !is_same_file(&root, package)
            {
                return Ok(Self::Visited(root));
            }
        }
        match is_in_own_workspace || (is_built && package.is_dir()) {
            true => Ok(Self::Own(package.into())),
            false => Ok(Self::Outside(here)),
        }
    }
}

/// Where the package is now, if `folder` is it or is its workspace.
fn moved(package: &Path, folder: &Path) -> PathBuf {
    let member = folder.join(package.file_name().unwrap_or_default());
    let is_workspace = !folder.join("src").is_dir() && member.join("Cargo.toml").is_file();
    if is_workspace { member } else { folder.to_owned() }
}

/// It knows itself by having our seasons, and not by its file's name.
pub(crate) fn is_the_installed_aoc() -> bool {
    !Registry::get().seasons.is_empty()
}

/// The folder of cargo's, such as `target/release`, that `program` lies in.
pub(crate) fn build_folder(program: &Path) -> Option<&Path> {
    program.ancestors().take(4).find(|folder| folder.join(".cargo-lock").exists())
}

/// An installed program belongs to its package only here: elsewhere its source is out of the user's sight, perhaps in
/// cargo's cache, or gone.
pub(crate) fn is_inside_workspace(package: &Path, here: &Path) -> bool {
    let Ok(package) = package.canonicalize() else { return false };
    let workspace =
        package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&package);
    here.canonicalize().is_ok_and(|here| here.starts_with(workspace))
}

/// The cargo profile that this program was built with, as far as it can tell.
pub(crate) fn own_profile() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    match build_folder(&program).and_then(Path::file_name) {
        Some(name) if name != "debug" => name.display().to_string(),
        None if !cfg!(debug_assertions) => "release".to_owned(),
        _ => "dev".to_owned(),
    }
}
