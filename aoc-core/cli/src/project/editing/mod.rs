//! Making and changing a user's project. Everything here returns what it did and prints nothing.

pub(crate) mod answer;
mod attribute;
pub(crate) mod day;
mod declare;
pub(crate) mod dependency;
pub(crate) mod init;
pub(crate) mod inputs;
pub(crate) mod settings;
pub(crate) mod solved;
mod template;

use std::fs::File;

use crate::Result;
use crate::files::Project;
use crate::storage::lock;

/// Held while a file is read, changed and written, so that two commands at once lose neither's change.
fn take_turn(project: &Project) -> Result<File> {
    lock(&project.inputs.join(".edit.lock"), || ())
}

/// The line end that `text` uses, for lines that are added to it.
fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// `text` with `line` after its last line.
fn with_last_line(text: &str, line: &str) -> String {
    let end = line_end(text);
    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { end };
    [text, gap, line, end].concat()
}
