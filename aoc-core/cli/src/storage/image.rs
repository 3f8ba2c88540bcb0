//! Saving a picture, in place of nothing but another picture.

use std::fs::File;
use std::io::{ErrorKind, Read, Seek};
use std::path::Path;

use super::write_over;
use crate::files::{cannot, shown};
use crate::{Result, ensure};

/// Saves what `draw` writes. The file must be new, or start with `signature`, as an image of this `kind` does.
pub(crate) fn save_image<E: From<crate::Error>>(
    path: &Path,
    kind: &str,
    signature: &[u8; 4],
    draw: impl FnOnce(&File) -> Result<(), E>,
) -> Result<(), E> {
    check_replaceable(path, kind, signature)?;
    // It has no name, so an animation that fails or is stopped halfway leaves nothing behind.
    let mut draft = tempfile::tempfile().map_err(|error| cannot("write", path, error))?;
    draw(&draft)?;
    draft.rewind().map_err(|error| cannot("write", path, error))?;
    check_replaceable(path, kind, signature)?;
    Ok(write_over(path, draft)?)
}

fn check_replaceable(path: &Path, kind: &str, signature: &[u8; 4]) -> Result<()> {
    let is_file = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        found => found.map_err(|error| cannot("write", path, error))?.is_file(),
    };
    let mut start = Vec::new();
    if is_file {
        let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
        read.map_err(|error| cannot("read", path, error))?;
    }
    let is_image = is_file && (start.is_empty() || start == signature);
    ensure!(is_image, "{} exists and is not a {kind}, so it was left alone", shown(path));
    Ok(())
}
