//! Storing inputs and examples.

use std::path::{Path, PathBuf};

use super::take_turn;
use crate::date::Date;
use crate::files::{Project, clean, file_in, read, shown};
use crate::storage::{lock, read_bytes, write_new, write_over};
use crate::{Result, ensure};

/// Whether the day has a personal input that a solver can be given.
pub(crate) fn has_input(project: &Project, date: Date) -> bool {
    project.personal(date).is_some_and(|input| input.text.is_ok())
}

pub(crate) struct Download {
    pub lines: usize,
    /// Where the file that was in the input's place is now.
    pub aside: Option<PathBuf>,
}

/// Stores the text that `fetch` gives. `None`, and nothing is fetched, if another command has just done it.
pub(crate) fn download(
    project: &Project,
    date: Date,
    fetch: impl FnOnce() -> Result<String>,
) -> Result<Option<Download>> {
    let _turn = lock(&project.inputs.join(".download.lock"), || ())?;
    if has_input(project, date) {
        return Ok(None);
    }
    let text = fetch()?;
    Ok(Some(Download { lines: text.lines().count(), aside: store_input(project, date, &text)? }))
}

/// Stores a downloaded input unless one has turned up meanwhile. A file in its place that is no input, such as a
/// saved web page, is first copied aside, and the path of that copy is returned.
fn store_input(project: &Project, date: Date, text: &str) -> Result<Option<PathBuf>> {
    let _turn = take_turn(project)?;
    let path = project.personal_path(date);
    if write_new(&path, text.as_bytes())? {
        return Ok(None);
    }
    let aside = match read(&path) {
        Ok(Some(_)) => return Ok(None),
        Ok(None) => None,
        Err(_) => Some(copy_aside(&path)?),
    };
    write_over(&path, text.as_bytes())?;
    Ok(aside)
}

fn copy_aside(path: &Path) -> Result<PathBuf> {
    let (bytes, mut aside) = (read_bytes(path)?, path.with_added_extension("old"));
    while !write_new(&aside, &bytes)? {
        aside.add_extension("old");
    }
    Ok(aside)
}

/// Stores `DD-NAME.txt` beside the inputs, unless that file has other text.
pub(crate) fn store_example(
    project: &Project,
    date: Date,
    name: &str,
    text: &str,
) -> Result<PathBuf> {
    let _turn = take_turn(project)?;
    let path = file_in(&project.inputs, date.year, &date.stem_named(name));
    match read(&path)? {
        None => write_over(&path, text.as_bytes())?,
        old => ensure!(
            old == clean("the example", text.as_bytes())?,
            "{} holds another example; choose a second file with --name NAME",
            shown(&path)
        ),
    }
    Ok(path)
}
