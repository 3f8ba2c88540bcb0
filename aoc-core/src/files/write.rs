//! Writes that happen whole or not at all.

use std::io::{self, ErrorKind, Read};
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

/// Creates or replaces the file. A link stays a link, and what it leads to is replaced.
pub(crate) fn write_over(path: &Path, contents: impl Read) -> Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let replaced = draft(&target, contents).and_then(|draft| Ok(draft.persist(&target)?));
    replaced.map(drop).map_err(|error| cannot("write", path, error))
}

/// The contents, safely on disk beside `path`, so that one rename puts them in place.
fn draft(path: &Path, mut contents: impl Read) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    // Not `NamedTempFile::new_in`, whose file only its owner could read.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
    io::copy(&mut contents, &mut draft)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
