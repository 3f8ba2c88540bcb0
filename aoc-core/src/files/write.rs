//! Writes that happen whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use tempfile::NamedTempFile;

use super::cannot;
use crate::Result;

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

/// Creates or replaces a file that nobody else can read at any moment.
pub(crate) fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    #[cfg_attr(not(unix), allow(unused_mut, reason = "there the user's folders are private"))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let written = draft(path, bytes, options).and_then(|draft| Ok(draft.persist(path)?));
    written.map(drop).map_err(|error| cannot("write", path, error))
}

/// Replaces the file's text with what `edit` makes of it, and tells whether that changed it.
/// `edit` does not see a byte-order mark, which stays. A missing file is an empty one.
pub(crate) fn edit_text(path: &Path, edit: impl FnOnce(&str) -> Result<String>) -> Result<bool> {
    let whole = String::from_utf8(read_bytes(path)?);
    let whole = whole.map_err(|_| cannot("edit", path, "it is not UTF-8; save it as that"))?;
    let (mark, old) = whole.split_at(whole.len() - whole.trim_start_matches('\u{feff}').len());
    let new = edit(old)?;
    if new != old {
        write_over(path, [mark, &new].concat().as_bytes())?;
    }
    Ok(new != old)
}

/// The file as it is stored. A missing file is an empty one.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes.map_err(|error| cannot("read", path, error)),
    }
}

/// The contents, safely on disk beside `path`, so that one rename puts them in place.
fn draft(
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
