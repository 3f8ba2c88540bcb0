//! The command line behind `aoc_core::main!`. Depend on `aoc-core`, not on this crate.

mod commands;
#[cfg(feature = "full")]
mod diagnose;
mod drawing;
mod home;
mod output;
#[cfg(feature = "full")]
mod project;
mod reduce;
mod runner;
#[cfg(feature = "full")]
mod site;
mod storage;
#[cfg(feature = "full")]
mod submit;
#[cfg(feature = "full")]
mod suggest;
#[cfg(feature = "full")]
mod watch;

// So that `crate::` names the library's rooms as it does this crate's own.
use aoc_core_lib::*;
pub use commands::main;
