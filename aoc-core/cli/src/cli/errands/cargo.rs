//! Builds a project's own program.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::Error;
use crate::cli::context::{Exit, Failure};
use crate::cli::home::{HANDED_OVER, INSTALLED, PASSED_ON};
use crate::cli::terminal;

/// A command that starts the fresh build. The compiler's messages go straight to stderr.
pub(super) fn build(root: &Path, is_release: bool) -> Exit<Command> {
    let mut cargo = cargo()
        .args(["build", "--bins", "--quiet", "--message-format=json-render-diagnostics"])
        .args(is_release.then_some("--release"))
        .current_dir(root)
        // What is piped in is for the command.
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| {
            Error::new(format_args!("cannot start cargo to build the project: {error}"))
        })?;

    let lines = cargo.stdout.take().into_iter().flat_map(|output| BufReader::new(output).lines());
    let messages =
        lines.map_while(Result::ok).filter_map(|line| serde_json::from_str::<Value>(&line).ok());
    let (mut program, mut is_announced) = (None, false);
    for message in messages {
        let path = |value: &Value| value.as_str().map(PathBuf::from).unwrap_or_default();
        if path(&message["manifest_path"]).parent().is_some_and(|package| is_same(package, root)) {
            let is_main = path(&message["target"]["src_path"]).ends_with("src/main.rs");
            if message["executable"].is_string() && (is_main || program.is_none()) {
                program = Some(path(&message["executable"]));
            }
        } else if message["fresh"] == false && !std::mem::replace(&mut is_announced, true) {
            terminal::note(
                "building the project's dependencies, which takes a minute or two, once",
            );
        }
    }
    if !cargo.wait().map_err(Error::from)?.success() {
        return Err(Failure::Reported);
    }
    let mut command =
        Command::new(program.ok_or_else(|| Error::new("the project has no src/main.rs"))?);
    command.env(HANDED_OVER, root).env_remove(PASSED_ON);
    command.envs(std::env::current_exe().map(|program| (INSTALLED, program)));
    Ok(command)
}

/// Without what `cargo run` says of this program's package: a build script that sees it change is run again.
fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    for (name, _) in std::env::vars_os() {
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo
}

fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().ok() == b.canonicalize().ok()
}
