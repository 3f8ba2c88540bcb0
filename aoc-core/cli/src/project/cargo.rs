//! Starting cargo, which someone who has installed a ready-built `aoc` may not have.

use std::io::ErrorKind;
use std::process::{Command, Stdio};

use crate::process::{Child, Group};
use crate::{Error, Result};

const MISSING: &str = concat!(
    "this command needs Rust, but cargo was not found. Install Rust ",
    env!("CARGO_PKG_RUST_VERSION"),
    " or later from https://rustup.rs\n",
    "A program in another language needs no Rust: aoc diagnose YEAR DAY -- python3 day1.py"
);

/// Without what `cargo run` says of this program's package: a build script that sees it change is run again.
pub(super) fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    for (name, _) in std::env::vars_os() {
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub(super) fn start(cargo: &mut Command) -> Result<Child> {
    Child::start(cargo, Group::Shared).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::new(MISSING),
        _ => Error::new(format_args!("cannot start cargo: {error}")),
    })
}

/// For a command that builds nothing yet, but whose work is of no use without cargo.
pub(crate) fn require() -> Result<()> {
    let mut cargo = command();
    cargo.arg("--version").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    start(&mut cargo)?.wait()?;
    Ok(())
}
