//! Running `cargo build`.

use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::Message;

use super::packages::package_in;
use crate::files::cannot;
use crate::home::is_same;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    Dev,
    Release,
    /// `dev`, with the project's own code unoptimised and with symbols.
    Debug,
    DevWithoutAssertions,
}

impl Profile {
    /// Settings for the project's package alone leave its dependencies as they were built.
    fn arguments(self, root: &Path, is_one_day: bool) -> Result<Vec<String>> {
        let mut settings = match self {
            Self::Dev => vec![],
            Self::Release => return Ok(vec!["--release".to_owned()]),
            Self::Debug => vec!["opt-level=0", "debug=true", "debug-assertions=true"],
            Self::DevWithoutAssertions => vec!["debug-assertions=false"],
        };
        // Cargo keeps a cache for each profile. Any difference from the usual 256 spares that of the whole project.
        settings.extend(is_one_day.then_some("codegen-units=255"));
        if settings.is_empty() {
            return Ok(Vec::new());
        }
        let name = package_in(root)?.name;
        Ok(settings
            .iter()
            .map(|line| format!("--config=profile.dev.package.{name}.{line}"))
            .collect())
    }
}

/// The path of the program, if it compiles.
pub(super) fn build(
    root: &Path,
    profile: Profile,
    day: Option<u8>,
    on_slow: impl FnOnce(),
) -> Result<Option<PathBuf>> {
    let day = day.filter(|_| matches!(profile, Profile::Dev | Profile::DevWithoutAssertions));
    let mut cargo = cargo()
        .args(["build", "--bins", "--quiet", "--message-format=json-render-diagnostics"])
        .args(profile.arguments(root, day.is_some())?)
        .envs(day.map(|day| ("AOC_BUILD_DAY", day.to_string())))
        .current_dir(root)
        // What is piped in is for the command.
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("cannot start cargo to build the project: {error}"))?;

    let output = cargo.stdout.take().map(BufReader::new);
    let (mut program, mut on_slow) = (None, Some(on_slow));
    for message in output.into_iter().flat_map(Message::parse_stream) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        if is_same(artifact.manifest_path.as_ref(), &root.join("Cargo.toml")) {
            let is_main = artifact.target.src_path.ends_with("src/main.rs");
            if artifact.executable.is_some() && (is_main || program.is_none()) {
                program = artifact.executable;
            }
        } else if !artifact.fresh
            // A crate of the user's own is built at each of its saves.
            && !artifact.package_id.repr.starts_with("path+")
            && let Some(on_slow) = on_slow.take()
        {
            on_slow();
        }
    }
    if !cargo.wait()?.success() {
        return Ok(None);
    }
    Ok(Some(program.ok_or_else(|| Error::new("the project has no src/main.rs"))?.into()))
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

/// Moves the file into a folder beside it, and copies it back.
pub(super) fn leave_a_copy(program: &Path) -> Result<()> {
    let folder = program.with_file_name("aoc-running");
    // Those that still run stay.
    for old in fs::read_dir(&folder).into_iter().flatten().flatten() {
        _ = fs::remove_file(old.path());
    }
    let aside = folder.join(std::process::id().to_string());
    fs::create_dir_all(&folder)
        .and_then(|()| fs::rename(program, &aside))
        .and_then(|()| fs::copy(&aside, program))
        .map(drop)
        .map_err(|error| cannot("move", program, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_that_runs_makes_way_for_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let [program, running] = ["advent.exe", "link"].map(|name| folder.path().join(name));
        fs::write(&program, "first").unwrap();
        fs::hard_link(&program, &running).unwrap();
        for _ in 0..2 {
            leave_a_copy(&program).unwrap();
        }
        assert_eq!(fs::read(&program).unwrap(), b"first");
        fs::write(&program, "second").unwrap();
        assert_eq!(fs::read(&running).unwrap(), b"first");
        assert_eq!(folder.path().join("aoc-running").read_dir().unwrap().count(), 1);
    }
}
