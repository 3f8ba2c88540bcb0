//! The command line behind `aoc_core::main!`. Depend on `aoc-core`, not on this crate.
//!
//! Each module is a job, and imports only from the paragraphs below its own. `docs/architecture.md` has the picture.

mod commands;

mod output;

#[cfg(feature = "full")]
mod diagnose;
#[cfg(feature = "full")]
mod submit;
#[cfg(feature = "full")]
mod watch;

mod project;
mod runner;
#[cfg(feature = "full")]
mod site;

mod drawing;
mod reduce;
mod suggest;

mod json;
mod process;
mod selection;
mod storage;

// So that `crate::` names the library's modules as it does this crate's own.
use aoc_core_lib::*;
pub use commands::main;

/// The body of the test that `main!` generates, as no attribute can see a file that is not compiled.
#[track_caller]
pub fn test_mod_lines(package: &str) {
    let root = testing::package_now(package);
    let unlisted = project::unlisted::find(&root, registry::Registry::get());
    assert!(unlisted.is_empty(), "{}", unlisted.join("\n"));
}
