//! Finding the installed `aoc`, to which a project's program leaves some commands.
//!
//! Other tools install a program of that name too. Ours is known by words in its file, so theirs is never started.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::location::{PASSED_ON, STARTED_FOR};
use crate::files::is_same_file;

/// Names the installed `aoc`, if it has another name or is not on `PATH`.
const INSTALLED: &str = "AOC_INSTALLED";

/// Puts the words that [`is_ours`] looks for into this program's file.
#[cfg(feature = "full")]
pub(crate) fn sign() {
    black_box("aoc-core has every command in this program");
}

fn is_ours(program: &Path) -> bool {
    // In halves, or every program that can look for the words would hold them.
    let signature = black_box(["aoc-core has every", "command in this program"]).join(" ");
    let bytes = std::fs::read(program).unwrap_or_default();
    memchr::memmem::find(&bytes, signature.as_bytes()).is_some()
}

fn find() -> Option<PathBuf> {
    if let Some(named) = std::env::var_os(INSTALLED) {
        return Some(named.into());
    }
    let this_program = std::env::current_exe().ok()?;
    let name = format!("aoc{}", std::env::consts::EXE_SUFFIX);
    let folders = std::env::var_os("PATH")?;
    let mut programs = std::env::split_paths(&folders).map(|folder| folder.join(&name));
    programs.find(|program| !is_same_file(program, &this_program) && is_ours(program))
}

/// The installed `aoc`, with the arguments that this program got, for the project in `root`.
pub(crate) fn same_command(root: &Path) -> Option<Command> {
    // A command that was passed on once must not go round for ever.
    if std::env::var_os(PASSED_ON).is_some() {
        return None;
    }
    let mut aoc = Command::new(find()?);
    aoc.args(std::env::args_os().skip(1)).env_remove(STARTED_FOR).env(PASSED_ON, root);
    Some(aoc)
}
