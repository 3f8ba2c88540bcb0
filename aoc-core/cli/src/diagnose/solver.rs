//! A solver in another process: a command that the user typed, or one in a project's program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde::Deserialize;
use tempfile::TempDir;

use super::reply::{Reply, is_drawn, is_same, letters};
use crate::date::Date;
use crate::files::cannot;
use crate::process::{self, Output};
use crate::project::program::Program;
use crate::registry::Values;
use crate::runner::Status;
use crate::{Error, Result, bail, ensure};

/// Stands for the input's file in a command.
const FILE: &str = "{}";

#[derive(Clone)]
pub(crate) enum Call<'a> {
    /// `line` is that of the answer: from 1, or from -1 at the end.
    Typed {
        words: Vec<String>,
        line: isize,
    },
    Project {
        program: &'a Program,
        date: Date,
        part: u8,
        variant: Option<&'a str>,
        values: Values,
    },
}

impl Call<'_> {
    /// Splits the command as a shell would, but no shell ever sees it.
    pub fn typed(command: &str, line: isize) -> Result<Self> {
        let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
        let words = shlex::split(command).ok_or("--command has a quote that is not closed")?;
        ensure!(!words.is_empty(), "--command is empty");
        let is_for_shell = |word: &&str| ["|", "<", ">", "&&", "||", ";", "<{}"].contains(word);
        if let Some(word) = words.iter().map(String::as_str).find(is_for_shell) {
            bail!(
                "--command is run without a shell, so `{word}` would do nothing. \
                 The input comes on stdin, or as a file where the command has {FILE}"
            );
        }
        Ok(Self::Typed { words, line })
    }
}

pub(crate) struct Solver<'a> {
    call: Call<'a>,
    folder: TempDir,
    /// By the last run of a typed command.
    printed: String,
}

/// A line of `run --json`.
#[derive(Deserialize)]
struct Row {
    answer: Option<String>,
    error: Option<String>,
    status: Status,
}

impl<'a> Solver<'a> {
    pub fn new(call: Call<'a>) -> Result<Self> {
        Ok(Self { call, folder: tempfile::tempdir()?, printed: String::new() })
    }

    /// A project's program takes the line end off before its solver sees the text.
    pub(super) fn sees_line_end(&self) -> bool {
        matches!(self.call, Call::Typed { .. })
    }

    /// A project's program refuses a `with` name that it does not know before it looks at the text.
    pub(super) fn takes_its_values(&mut self) -> bool {
        self.ask("", || false).is_ok()
    }

    /// # Errors
    /// If the solver cannot be started, or is called wrongly.
    pub(super) fn ask(&mut self, text: &str, must_stop: impl Fn() -> bool) -> Result<Reply> {
        let path = self.folder.path().join("input.txt");
        fs::write(&path, text).map_err(|error| cannot("write", &path, error))?;
        let command = self.command(path)?;
        let name = command.get_program().display().to_string();
        let output = process::capture(command, must_stop)
            .map_err(|error| Error::new(format_args!("cannot start `{name}`: {error}")))?;
        let Some(output) = output else { return Ok(Reply::Late) };
        match self.call {
            Call::Typed { line, .. } => {
                let reply = read_printed(&output, line);
                self.printed = output.stdout;
                Ok(reply)
            }
            Call::Project { .. } => read_row(&output),
        }
    }

    fn command(&self, path: PathBuf) -> Result<Command> {
        let mut stdin = Stdio::from(File::open(&path)?);
        let mut command = match &self.call {
            Call::Typed { words, .. } => {
                if words.iter().any(|word| word.contains(FILE)) {
                    stdin = Stdio::null();
                }
                let filled = |word: &String| {
                    Vec::from_iter(word.split(FILE).map(OsString::from)).join(path.as_os_str())
                };
                let mut command = process::command(&words[0]);
                command.args(words[1..].iter().map(filled));
                command
            }
            Call::Project { program, date, part, variant, values } => {
                let mut command = program.command();
                command
                    .arg("run")
                    .args([date.year, date.day.into(), (*part).into()].map(|n: u16| n.to_string()));
                command
                    .args(["--input", "-", "--json"])
                    .args(variant.map(|name| format!("--variant={name}")));
                command.args(values.iter().map(|(name, value)| format!("--with={name}={value}")));
                command.env("RUST_BACKTRACE", "0");
                command
            }
        };
        command.stdin(stdin);
        Ok(command)
    }

    /// The line of a short output that ends in `answer`, from 1.
    pub(super) fn line_that_has(&self, answer: &str) -> Option<usize> {
        let words = last_words(&self.printed);
        let place = words.iter().position(|word| is_same(word, answer))?;
        // Among many numbers, or for a small answer, that may be chance.
        (words.len() <= 10 && answer.len() > 2).then_some(place + 1)
    }
}

/// Of the lines that are not blank.
fn last_words(printed: &str) -> Vec<&str> {
    printed.lines().filter_map(|line| line.split_whitespace().next_back()).collect()
}

fn read_printed(Output { status, stdout, stderr }: &Output, line: isize) -> Reply {
    let words = last_words(stdout);
    let place =
        if line < 0 { words.len().checked_add_signed(line) } else { Some(line.unsigned_abs() - 1) };
    let mut answer = place.and_then(|place| words.get(place)).map(|&word| word.to_owned());
    let drawing =
        Vec::from_iter(stdout.trim_end_matches('\n').lines().rev().take_while(|row| is_drawn(row)));
    if line == -1 && drawing.len() > 1 {
        answer =
            letters(stdout).or_else(|| Some(Vec::from_iter(drawing.into_iter().rev()).join("\n")));
    }
    // A program in C may end with any status.
    let is_sound = status.success() || (status.code().is_some() && stderr.trim().is_empty());
    match answer {
        Some(answer) if is_sound => Reply::Answer(answer),
        None if status.success() && stderr.trim().is_empty() => {
            Reply::failure("it printed no answer".to_owned(), "", None)
        }
        printed => {
            let message = gist(stderr).unwrap_or_else(|| format!("it ended with {status}"));
            Reply::failure(message, stderr, printed)
        }
    }
}

/// The line of a crash report that says what happened.
fn gist(stderr: &str) -> Option<String> {
    let lines = Vec::from_iter(stderr.lines().filter(|line| !line.trim().is_empty()));
    if let Some(at) = lines.iter().rposition(|line| line.contains(" panicked at ")) {
        let place = &lines[at][lines[at].find("panicked")?..];
        return Some([place, lines.get(at + 1).unwrap_or(&"")].join(" "));
    }
    let is_cause = |line: &&&str| {
        !line.starts_with(char::is_whitespace)
            && ["Error", "error", "Exception", "panic"].iter().any(|word| line.contains(word))
    };
    let line = lines.iter().rfind(is_cause).or(lines.last())?;
    Some(line.trim().chars().take(300).collect())
}

fn read_row(Output { status, stdout, stderr }: &Output) -> Result<Reply> {
    // The project's own `main` may print too.
    let mut rows = stdout.lines().rev().filter_map(|line| serde_json::from_str(line).ok());
    match rows.next() {
        Some(Row { answer: Some(answer), .. }) => Ok(Reply::Answer(answer)),
        Some(Row { error: Some(error), status: Status::Error, .. }) => Ok(Reply::refusal(error)),
        Some(Row { error: Some(error), .. }) => Ok(Reply::failure(error.clone(), &error, None)),
        _ => match stderr.rsplit_once("error: ") {
            Some((_, message)) => bail!("{}", message.trim_end()),
            None => bail!("the project's program gave no answer ({status})"),
        },
    }
}
