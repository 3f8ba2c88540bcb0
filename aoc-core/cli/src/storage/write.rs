//! Writes that happen whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Result;
use crate::files::cannot;

/// Creates the file and its folders. Gives false, and changes nothing, if the file exists.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    let created =
        draft(path, bytes, File::options()).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    match created {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => Ok(false),
        Err(error) => Err(cannot("write", path, error)),
    }
}

/// Creates or replaces the file. One that exists keeps its permissions, and a link to it stays a link.
#[cfg(any(feature = "full", test))]
pub(crate) fn write_over(path: &Path, contents: impl Read) -> Result<()> {
    let write = || -> io::Result<File> {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let draft = draft(&target, contents, File::options())?;
        match target.metadata().map(|old| old.permissions()) {
            Ok(old) if old.readonly() => return Err(io::Error::other("it is read-only")),
            Ok(old) => draft.as_file().set_permissions(old)?,
            Err(_) => {}
        }
        Ok(draft.persist(&target)?)
    };
    write().map(drop).map_err(|error| cannot("write", path, error))
}

/// The contents, safely on disk beside `path`, so that one rename puts them in place.
pub(super) fn draft(
    path: &Path,
    mut contents: impl Read,
    mut options: OpenOptions,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Not `NamedTempFile::new_in`, whose file only its owner could read.
    options.write(true).create_new(true);
    let mut draft = tempfile::Builder::new().make_in(folder, |name| options.open(name))?;
    io::copy(&mut contents, &mut draft)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
