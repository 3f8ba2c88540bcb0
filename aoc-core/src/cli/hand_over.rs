//! Inside a user's project, `aoc` gives way to that project's own build, which has the user's solvers.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::cargo;
use super::context::Exit;
use crate::Error;

/// Returns only if the project does not build or start.
pub(super) fn run(root: &Path, is_release: bool, arguments: &[OsString]) -> Exit {
    let error = give_way(cargo::build(root, is_release)?.args(arguments));
    Err(Error::new(format_args!("cannot start the project's program: {error}")).into())
}

/// The program takes this process's place, and with it the streams, the signals and the exit status.
#[cfg(unix)]
fn give_way(program: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(program)
}

#[cfg(not(unix))]
fn give_way(program: &mut Command) -> io::Error {
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
