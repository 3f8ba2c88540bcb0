//! The programs under test, built from the source as it is now.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::{Ran, workspace};

#[derive(Clone, Copy)]
pub enum Program {
    /// The `aoc` of `solutions`.
    Aoc,
    /// The same with `--release`, for the slow tier.
    OptimisedAoc,
    /// `examples/sample.rs`.
    Sample,
}

impl Program {
    pub fn path(self) -> PathBuf {
        // Cargo builds no other package's binary for a test. After a whole `cargo test` this finds nothing to do.
        static QUICK: LazyLock<Vec<PathBuf>> =
            LazyLock::new(|| build("--bin=aoc --example=sample"));
        static OPTIMISED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| build("--release --bin=aoc"));
        let (built, name) = match self {
            Self::Aoc => (&QUICK, "aoc"),
            Self::OptimisedAoc => (&OPTIMISED, "aoc"),
            Self::Sample => (&QUICK, "sample"),
        };
        built.iter().find(|path| path.file_stem().unwrap() == name).unwrap().clone()
    }
}

/// The programs that `cargo build` makes with these space-separated arguments.
fn build(arguments: &str) -> Vec<PathBuf> {
    let mut cargo = cargo(workspace());
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments.split(' '));
    let messages = Ran::of(&mut cargo).exits(0).json();
    messages
        .iter()
        .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
        .collect()
}

/// `cargo` in `folder`, without the variables that describe this test's own package: they would cause rebuilds.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder);
    forget_package(&mut cargo);
    cargo
}

pub(crate) fn forget_package(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        let prefixes =
            ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR", "AOC_", "AOCD_", "ADVENT_OF_CODE_"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
}
