//! Writes that happen whole or not at all.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::cannot;
use crate::Result;

/// Creates the file and its folders. Gives false, and changes nothing, if the file exists.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    let created = draft(path, bytes).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    match created {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => Ok(false),
        Err(error) => Err(cannot("write", path, error)),
    }
}

/// The bytes, safely on disk beside `path`, so that one rename puts them in place.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    // Not `NamedTempFile::new_in`, whose file only its owner could read.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
