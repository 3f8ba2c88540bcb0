//! Files that hold the user's source or secrets.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use super::write::{draft, write_over};
use crate::Result;
use crate::files::cannot;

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
