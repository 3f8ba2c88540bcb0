//! Inputs and recorded answers on disk.

mod answers;
mod project;
mod settings;
mod text;
mod toml_file;

use std::path::{MAIN_SEPARATOR, Path};

pub use answers::{AnswerFile, Recorded};
pub use project::{InputFile, Kind, Project, StockFiles, file_in};
pub use settings::Settings;
pub use text::{clean, read};

use crate::Error;

/// A path as messages show it: from the current folder where it is below that.
///
/// It has slashes on Windows too, where every shell takes those, but Git Bash drops a backslash.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    short.display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// Whether both paths lead to one file or folder that exists.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// "cannot read inputs/2022/01.txt: Permission denied".
pub fn cannot(verb: &str, path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format_args!("cannot {verb} {}: {cause}", shown(path)))
}
