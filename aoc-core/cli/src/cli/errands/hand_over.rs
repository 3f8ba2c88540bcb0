//! Inside a user's project, `aoc` gives way to that project's own build, which has the user's solvers.

use std::ffi::OsString;
use std::path::Path;

use super::cargo;
use crate::Error;
use crate::cli::context::Exit;
use crate::runner::process::give_way;

/// Returns only if the project does not build or start.
pub(crate) fn run(root: &Path, is_release: bool, arguments: &[OsString]) -> Exit {
    let error = give_way(cargo::build(root, is_release)?.args(arguments));
    Err(Error::new(format_args!("cannot start the project's program: {error}")).into())
}
