//! A crate of a user's own, outside the workspace, that depends on `aoc-core` alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{Ran, cargo, workspace};

/// Cargo settings for every project that a test builds, so that they share one quick build of `aoc-core`.
pub const QUICK_BUILDS: &str = r#"
[profile.dev]
opt-level = 0
debug = "line-tables-only"
lto = "off"

[profile.dev.package]
"*" = { debug = false, debug-assertions = false, incremental = false }
"#;

/// The build folder of those projects.
pub fn shared_target() -> PathBuf {
    workspace().join("target/user-crates")
}

pub struct UserCrate {
    folder: TempDir,
}

impl UserCrate {
    /// Tests run side by side in one build folder, so each crate needs a `name` of its own.
    pub fn new(name: &str, has_main: bool) -> Self {
        let features = if has_main { "['run']" } else { "[]" };
        let core = workspace().join("aoc-core");
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = '2024'\n\n[workspace]\n\n\
             [dependencies]\naoc-core = {{ path = {core:?}, default-features = false, features = {features} }}\n\n\
             [profile.dev]\noverflow-checks = true\n"
        );
        let this = Self { folder: tempfile::tempdir().unwrap() };
        this.write("Cargo.toml", manifest).write(".cargo/config.toml", QUICK_BUILDS);
        // The versions that the workspace has already downloaded.
        this.write("Cargo.lock", fs::read(workspace().join("Cargo.lock")).unwrap());
        this
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        crate::sandbox::write(&self.path().join(name), contents);
        self
    }

    /// `cargo` with these space-separated arguments, to be run in the crate.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = cargo(self.path());
        command.env("CARGO_TARGET_DIR", shared_target());
        command
            .env("RUST_BACKTRACE", "0")
            .args(["--offline", "--color=never"])
            .args(arguments.split_whitespace());
        command
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}
