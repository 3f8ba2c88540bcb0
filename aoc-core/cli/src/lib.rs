//! The command line behind `aoc_core::main!`. Depend on `aoc-core`, not on this crate.

mod cli;
mod drawing;
#[cfg(feature = "errands")]
mod errands;
mod home;
mod reduce;
mod runner;
mod storage;

// So that `crate::` names the library's rooms as it does this crate's own.
use aoc_core_lib::*;
pub use cli::main;
