//! Inputs and recorded answers on disk.

mod answers;
#[cfg(feature = "cli")]
mod lock;
mod project;
mod settings;
mod text;
#[cfg(feature = "cli")]
mod write;

use std::path::Path;

pub(crate) use answers::{AnswerFile, Recorded};
#[cfg(feature = "cli")]
pub(crate) use lock::lock;
pub(crate) use project::{InputFile, Kind, Project, StockFiles, file_in};
pub(crate) use text::{clean, read};
#[cfg(feature = "cli")]
pub(crate) use write::{edit_text, read_bytes, write_new, write_over, write_private};

use crate::Error;

/// A path as messages show it: from the current folder where it is below that.
pub(crate) fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// "cannot read inputs/2022/01.txt: Permission denied".
pub(crate) fn cannot(verb: &str, path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format_args!("cannot {verb} {}: {cause}", shown(path)))
}
