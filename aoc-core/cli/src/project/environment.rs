//! The variables that `cargo run` gives a program, such as `CARGO_PKG_NAME`, `[env]` and the path of dynamic libraries.
//!
//! Only cargo knows them all. So `aoc` builds a project with `cargo run -- --version`, and the program replies with
//! its variables. One of an earlier release prints its version, which does no harm.

use std::ffi::OsString;

/// Set for the program that is to reply.
pub(crate) const ASKED: &str = "AOC_TELL_VARIABLES";

pub(crate) type Variables = Vec<(OsString, OsString)>;

/// What this program is to print, if `aoc` has started it only for that.
pub(crate) fn reply(first_argument: &OsString) -> Option<Variables> {
    let is_asked = first_argument == "--version" && std::env::var_os(ASKED).is_some();
    is_asked.then(|| std::env::vars_os().collect())
}
