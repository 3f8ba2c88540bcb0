//! Where in its output a program has an answer, and what it has replied there.

use std::fmt::{self, Display};

use super::values::{Spelling, Value};
use crate::diagnose::reply::Reply;
use crate::process::{Output, may_be_excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(super) spelling: Spelling,
    pub(super) is_on_stderr: bool,
    pub(super) among: Among,
    /// From 1, or from -1 at the end.
    pub(super) position: isize,
}

/// What a position counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Among {
    /// The values that have this label.
    Labelled(String),
    /// The lines that are not blank. The answer is the last value on its line.
    Lines,
    /// The same, as a guess: the program has always failed before it printed the answer.
    Unseen,
}

impl Place {
    pub(super) fn on_line(position: isize, spelling: Spelling) -> Self {
        Self { spelling, is_on_stderr: false, among: Among::Lines, position }
    }

    pub(super) fn unseen(spelling: Spelling) -> Self {
        Self { among: Among::Unseen, ..Self::on_line(-1, spelling) }
    }

    pub(super) fn reply(&self, output: &Output) -> Reply {
        let printed = stream(output, self.is_on_stderr);
        let answer = self.pick(&self.spelling.values(printed), printed);
        // What counts from the end is in its place only once the program has come to that end.
        let is_final = self.position > 0 || has_ended_well(output);
        match answer {
            Some(answer) if is_final => Reply::Answer(answer),
            _ if has_ended_well(output) && may_be_excerpt(printed) => Reply::Late,
            _ if has_ended_well(output) => {
                Reply::failure("it printed no answer that could be read".to_owned(), "", None)
            }
            printed => failure(output, printed),
        }
    }

    /// `values` are those of `printed`.
    pub(super) fn pick(&self, values: &[Value], printed: &str) -> Option<String> {
        match &self.among {
            Among::Labelled(label) => {
                let labelled = Vec::from_iter(values.iter().filter(|value| value.label == *label));
                Some(self.nth(&labelled)?.text.clone())
            }
            Among::Lines | Among::Unseen => {
                let lines = Vec::from_iter(
                    printed.lines().filter(|line| !line.trim().is_empty()).enumerate(),
                );
                let &(index, line) = self.nth(&lines)?;
                let value = values.iter().rfind(|value| value.line == index);
                value
                    .map(|value| &value.text[..])
                    .or(line.split_whitespace().next_back())
                    .map(str::to_owned)
            }
        }
    }

    /// The item at its position.
    pub(super) fn nth<'i, T>(&self, items: &'i [T]) -> Option<&'i T> {
        match self.position {
            ..0 => items.get(items.len().checked_add_signed(self.position)?),
            _ => items.get(self.position.unsigned_abs() - 1),
        }
    }
}

/// Follows "part 1 is".
impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = match self.position {
            -1 => "last".to_owned(),
            ..0 => format!("{} last", ordinal(self.position.unsigned_abs())),
            _ => ordinal(self.position.unsigned_abs()),
        };
        match &self.among {
            Among::Lines => write!(f, "on its {which} line"),
            Among::Unseen => write!(f, "never printed, as it fails before that"),
            Among::Labelled(label) if label.is_empty() => {
                write!(f, "its {which} value with no label")
            }
            Among::Labelled(label) if self.position == 1 => write!(f, "on its line \"{label}...\""),
            Among::Labelled(label) => write!(f, "on its {which} line \"{label}...\""),
        }
    }
}

fn ordinal(number: usize) -> String {
    let names = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    names.get(number - 1).map_or_else(|| format!("{number}."), |&name| name.to_owned())
}

/// What a crash report says is never an answer, even if it quotes one from the source.
pub(super) fn stream(output: &Output, is_stderr: bool) -> &str {
    match is_stderr {
        false => &output.stdout,
        true if has_ended_well(output) => &output.stderr,
        true => "",
    }
}

/// A program in C may end with any status.
pub(super) fn has_ended_well(Output { status, stdout, stderr }: &Output) -> bool {
    let is_careless = stderr.trim().is_empty() && !stdout.trim().is_empty();
    status.is_some_and(|status| status.success() || (status.code().is_some() && is_careless))
}

/// Of a run that has not ended well.
pub(super) fn failure(output: &Output, printed: Option<String>) -> Reply {
    let Some(status) = output.status else { return Reply::Late };
    let message = gist(&output.stderr).unwrap_or_else(|| format!("it ended with {status}"));
    Reply::failure(message, &output.stderr, printed)
}

/// The line of a crash report that says what happened.
pub(super) fn gist(stderr: &str) -> Option<String> {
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
