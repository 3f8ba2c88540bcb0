//! The programs under test, built from the source as it is now.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::workspace;

#[derive(Clone, Copy)]
pub enum Program {
    /// The `aoc` of `solutions`.
    Aoc,
    /// `examples/sample.rs`.
    Sample,
}

impl Program {
    pub fn path(self) -> PathBuf {
        // Cargo builds no other package's binary for a test. After a whole `cargo test` this finds nothing to do.
        static BUILT: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
            let arguments = [
                "build",
                "--workspace",
                "--bin=aoc",
                "--example=sample",
                "--message-format=json-render-diagnostics",
            ];
            let output = cargo(workspace()).args(arguments).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let messages = serde_json::Deserializer::from_slice(&output.stdout)
                .into_iter::<serde_json::Value>();
            messages
                .filter_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from))
                .collect()
        });
        let name = match self {
            Self::Aoc => "aoc",
            Self::Sample => "sample",
        };
        BUILT.iter().find(|path| path.file_stem().unwrap() == name).unwrap().clone()
    }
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
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR", "AOC_", "ADVENT_OF_CODE_"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
}
