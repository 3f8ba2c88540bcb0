//! Starting the user's command in the scratch copy, with a text where it looks for its input.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::aocd;
use super::literal::Literal;
use super::names::{may_be_input, paths_in};
use super::offline::{Offline, without_announcement};
use super::place::has_ended_well;
use super::scratch::{Scratch, is_executable, tidied};
use crate::date::Date;
use crate::process::{self, Output};
use crate::{Error, Result, bail, ensure};

/// Stands for the input's file in a command.
const FILE: &str = "{}";

/// A command as the user typed it, and what they said about it.
pub(crate) struct Typed {
    pub words: Vec<String>,
    /// The file that it reads.
    pub reads: Option<PathBuf>,
    /// Its input, if that stands in its source or among its words.
    pub literal: Option<String>,
    /// The line of its answer: from 1, or from -1 at the end.
    pub line: Option<isize>,
    /// Whether a `< file` after it has gone to `aoc` instead.
    pub may_be_redirected: bool,
}

/// Splits a command as a shell would, but no shell ever sees it.
pub(crate) fn split(command: &str) -> Result<Vec<String>> {
    let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
    let words = shlex::split(command).ok_or("the command has a quote that is not closed")?;
    ensure!(!words.is_empty(), "the command is empty");
    let is_for_shell = |word: &&str| ["|", "<", ">", "&&", "||", ";", "<{}"].contains(word);
    if let Some(word) = words.iter().map(String::as_str).find(is_for_shell) {
        bail!(
            "the command is run without a shell, so `{word}` would do nothing. \
             Write it after `--` with no quotes, or as `-- sh -c '...'`"
        );
    }
    Ok(words)
}

impl Typed {
    /// The absolute paths of the files that the command names.
    pub(super) fn named_files(&self, here: &Path) -> Vec<PathBuf> {
        let paths = self.words.iter().flat_map(|word| paths_in(word)).map(Path::new);
        let paths = paths.chain(self.reads.as_deref()).map(|path| tidied(&here.join(path)));
        paths.filter(|path| path.is_file()).collect()
    }
}

pub(super) struct Launcher {
    pub scratch: Scratch,
    /// The user's current folder.
    pub here: PathBuf,
    /// The program's own input files, by their originals. Each gets the text too.
    pub files: Vec<PathBuf>,
    /// With paths into the copy.
    words: Vec<String>,
    literal: Option<Literal>,
    date: Date,
    offline: Offline,
}

impl Launcher {
    pub fn new(
        typed: &Typed,
        date: Date,
        root: &Path,
        here: &Path,
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Self> {
        // Of what the command names outside the folder, an input is copied, but not an interpreter.
        let mut named = typed.named_files(here);
        named.retain(|path| path.starts_with(root) || (may_be_input(path) && !is_executable(path)));
        let scratch = Scratch::of(root, &named, must_stop)?;
        let moved = |word: &String| {
            let is_copied = |path: &&str| {
                Path::new(path).starts_with(root)
                    || named.iter().any(|file| file == Path::new(path))
            };
            let mut paths = Vec::from_iter(paths_in(word).filter(is_copied));
            // One that is part of another is moved with that.
            paths.sort_unstable();
            paths.dedup_by(|longer, shorter| longer.starts_with(*shorter));
            paths.into_iter().fold(word.clone(), |word, path| {
                word.replace(path, &scratch.copy_of(Path::new(path)).to_string_lossy())
            })
        };
        let words = typed.words.iter().map(moved).collect();
        let literal =
            typed.literal.as_ref().map(|word| Literal::find(word, &typed.words, &scratch));
        let literal = literal.transpose()?;
        let offline = Offline::start()?;
        Ok(Self {
            scratch,
            here: here.to_owned(),
            files: Vec::new(),
            words,
            literal,
            date,
            offline,
        })
    }

    pub fn run(&mut self, file: &str, must_stop: &dyn Fn() -> bool) -> Result<Output> {
        self.scratch.reset()?;
        self.scratch.write(&self.scratch.loose_file(), file)?;
        for original in &self.files {
            self.scratch.write(&self.scratch.copy_of(original), file)?;
        }
        let mut words = self.words.clone();
        if let Some(literal) = &self.literal {
            let other = file.trim_matches(['\u{feff}', '\r', '\n']);
            if !literal.can_become(other) {
                // As if it had been stopped, which says nothing for or against it.
                return Ok(Output { status: None, stdout: String::new(), stderr: String::new() });
            }
            literal.write(other, &self.scratch)?;
            words = words.iter().map(|word| literal.replaced(word, other)).collect();
        }
        let command = self.command(&words)?;
        let name = self.words.iter().find(|word| assignment(word).is_none()).cloned();
        let name = name.unwrap_or_default();
        let mut output = process::capture(command, must_stop)
            .map_err(|error| Error::new(format_args!("cannot start `{name}`: {error}")))?;
        output.stderr = without_announcement(&output.stderr);
        // That failure is our doing, and must not be held against it.
        ensure!(
            !self.offline.has_called_site() || has_ended_well(&output),
            "it calls the site, which it cannot reach while it is tried, so that no wrong answer is sent. \
             Have it print its answers instead of submitting them. If it downloads its input, run it once by itself first"
        );
        Ok(output)
    }

    fn command(&self, words: &[String]) -> Result<Command> {
        let folder = self.scratch.copy_of(&self.here);
        let loose_file = self.scratch.loose_file();
        let filled = |word: &str| {
            Vec::from_iter(word.split(FILE).map(OsString::from)).join(loose_file.as_os_str())
        };
        let assignments = Vec::from_iter(words.iter().map_while(|word| assignment(word)));
        let [name, arguments @ ..] = &words[assignments.len()..] else {
            bail!("the command names no program");
        };
        let mut command = process::command(name, &folder);
        command.args(arguments.iter().map(|word| filled(word)));
        command.stdin(File::open(&loose_file)?);

        for (name, value) in std::env::vars_os() {
            let path = Path::new(&value);
            if path.starts_with(&self.scratch.root) && self.scratch.copy_of(path).exists() {
                command.env(name, self.scratch.copy_of(path));
            }
        }
        // Part 1 is then seen even if part 2 never ends.
        command.env("PWD", &folder).env("PYTHONUNBUFFERED", "1");
        // Or these tools would write to folders of the user's.
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("UV_NO_SYNC", "1");
        command.env_remove("CARGO_TARGET_DIR");
        command.envs(assignments.into_iter().map(|(name, value)| (name, filled(value))));
        self.offline.apply(&mut command);
        // Not every disk has hard links, and most programs need none.
        _ = aocd::offer(&mut command, self.date, &loose_file);
        Ok(command)
    }
}

/// `NAME=value`, as it may stand before a command.
fn assignment(word: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').filter(|(name, _)| is_name(name))
}
