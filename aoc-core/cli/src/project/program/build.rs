//! Running cargo to build a project.

use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anstream::{AutoStream, ColorChoice};
use cargo_metadata::Message;

use super::one_day;
use crate::Result;
use crate::project::cargo;
use crate::project::environment::{self, Variables};
use crate::project::manifest::Manifest;
use crate::selection::Selection;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    Dev,
    Release,
    /// `dev`, with the project's own code unoptimised and with symbols.
    Debug,
    DevWithoutAssertions,
}

impl Profile {
    /// Settings for the project's `package` alone leave its dependencies as they were built.
    fn arguments(self, package: &str) -> Vec<String> {
        let settings: &[&str] = match self {
            Self::Dev => &[],
            Self::Release => return vec!["--release".to_owned()],
            Self::Debug => &["opt-level=0", "debug=true", "debug-assertions=true"],
            Self::DevWithoutAssertions => &["debug-assertions=false"],
        };
        let flag = |setting| format!("--config=profile.dev.package.{package:?}.{setting}");
        settings.iter().map(flag).collect()
    }
}

/// What a user is told of a build.
pub(crate) enum Event<'a> {
    /// More than the project itself has to be built. This comes once.
    Dependencies,
    /// A line of the compiler's or of cargo's, perhaps in colour.
    Line(&'a str),
}

pub(super) struct Built {
    pub path: PathBuf,
    /// The version of `aoc-core` in it.
    pub release: String,
    pub variables: Variables,
}

/// `None` if the project does not compile.
pub(super) fn build(
    root: &Path,
    profile: Profile,
    which: Selection,
    tell: impl Fn(Event),
) -> Result<Option<Built>> {
    #[cfg(windows)]
    make_way()?;
    let (output, writer) = io::pipe()?;
    let mut cargo =
        cargo::start(command(root, profile, which).stdout(writer.try_clone()?).stderr(writer))?;

    let mut messages = Message::parse_stream(BufReader::new(output)).flatten();
    let mut program = None;
    let mut release = env!("CARGO_PKG_VERSION").to_owned();
    let mut is_slow = false;
    loop {
        match messages.next() {
            Some(Message::CompilerArtifact(artifact)) => {
                let id = &artifact.package_id.repr;
                if artifact.target.name == "aoc_core" {
                    // A package's ID ends in its version.
                    id.rsplit(['@', '#']).next().unwrap_or(id).clone_into(&mut release);
                }
                // A crate of the user's own is built at each of its saves.
                if !artifact.fresh && !id.starts_with("path+") && !is_slow {
                    is_slow = true;
                    tell(Event::Dependencies);
                }
                program = artifact.executable.or(program);
            }
            Some(Message::TextLine(line)) if !is_routine(&line) => tell(Event::Line(&line)),
            Some(Message::BuildFinished(build)) if build.success => break,
            Some(_) => {}
            None => return Ok(None),
        }
    }
    // The project's own `main` may print too.
    let replies = messages.filter_map(|message| match message {
        Message::TextLine(line) => serde_json::from_str::<Variables>(&line).ok(),
        _ => None,
    });
    let mut variables = Vec::from_iter(replies.flatten());
    let for_the_build = [environment::ASKED, one_day::BUILD_DAY, one_day::WRAPPER];
    variables.retain(|(name, _)| for_the_build.iter().all(|ours| name != ours));
    cargo.wait()?;
    let path = program.ok_or("the project has no src/main.rs")?.into();
    Ok(Some(Built { path, release, variables }))
}

/// It builds the one program, so a broken file in `src/bin` does no harm.
fn command(root: &Path, profile: Profile, which: Selection) -> Command {
    let has_colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let mut command = cargo::command();
    command.args(["run", "--message-format=json-render-diagnostics"]);
    command.args(has_colour.then_some("--color=always"));
    // Of a manifest that cannot be read, cargo gives the better account.
    if let Some(manifest) = Manifest::of(root) {
        command.args(profile.arguments(manifest.name().unwrap_or_default()));
        let main = manifest.main_program().filter(|_| root.join("src/main.rs").exists());
        command.args(main.map(|name| format!("--bin={name}")));
    }
    command.args(["--", "--version"]).env(environment::ASKED, "1");
    one_day::ask_for(&mut command, which);
    // What is piped in is for the command.
    command.current_dir(root).stdin(Stdio::null());
    command
}

/// Whether the line is one such as "   Compiling advent", whose verb ends in the twelfth column. `--quiet` would also hide
/// those that say why nothing is happening.
fn is_routine(line: &str) -> bool {
    let line = anstream::adapter::strip_str(line).to_string();
    let verb = line.split_whitespace().next().unwrap_or_default();
    let is_status =
        line.starts_with(&format!("{verb:>12} ")) && verb.starts_with(char::is_uppercase);
    is_status && !["Blocking", "Updating", "Downloading"].contains(&verb)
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
