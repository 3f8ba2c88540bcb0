//! Running `cargo build`.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::Message;

use crate::Result;
use crate::process::{Child, Group};
use crate::project::packages::package_in;
use crate::storage::is_same_file;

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

pub(super) struct Built {
    pub path: PathBuf,
    /// The version of `aoc-core` in it.
    pub release: String,
}

/// `None` if the project does not compile.
pub(super) fn build(
    root: &Path,
    profile: Profile,
    day: Option<u8>,
    on_slow: impl FnOnce(),
) -> Result<Option<Built>> {
    let day = day.filter(|_| matches!(profile, Profile::Dev | Profile::DevWithoutAssertions));
    #[cfg(windows)]
    make_way()?;
    let mut command = cargo();
    command
        .args(["build", "--bins", "--quiet", "--message-format=json-render-diagnostics"])
        .args(profile.arguments(root, day.is_some())?)
        .envs(day.map(|day| ("AOC_BUILD_DAY", day.to_string())))
        .current_dir(root)
        // What is piped in is for the command.
        .stdin(Stdio::null())
        .stdout(Stdio::piped());
    let mut cargo = Child::start(&mut command, Group::Shared)
        .map_err(|error| format!("cannot start cargo to build the project: {error}"))?;

    let output = cargo.stdout.take().map(BufReader::new);
    let mut program = None;
    let mut release = env!("CARGO_PKG_VERSION").to_owned();
    let mut on_slow = Some(on_slow);
    for message in output.into_iter().flat_map(Message::parse_stream) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        if artifact.target.name == "aoc_core" {
            // A package's ID ends in its version.
            let id = &artifact.package_id.repr;
            id.rsplit(['@', '#']).next().unwrap_or(id).clone_into(&mut release);
        }
        if is_same_file(artifact.manifest_path.as_ref(), &root.join("Cargo.toml")) {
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
    let path = program.ok_or("the project has no src/main.rs")?.into();
    Ok(Some(Built { path, release }))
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

/// Lets the build replace this program's file, which it must under `cargo run -- watch`.
/// Windows refuses to remove the file of a running program, but lets it be renamed.
#[cfg(windows)]
fn make_way() -> Result<()> {
    static DONE: std::sync::OnceLock<Result<()>> = std::sync::OnceLock::new();
    let move_aside = || -> Result<()> {
        let program = std::env::current_exe()?;
        if crate::project::location::build_folder(&program).is_some() {
            let aside = program.with_extension("running");
            _ = std::fs::remove_file(&aside);
            std::fs::rename(&program, &aside)?;
            std::fs::copy(&aside, &program)?;
        }
        Ok(())
    };
    DONE.get_or_init(move_aside).clone()
}
