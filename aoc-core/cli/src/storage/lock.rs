//! Taking turns with other processes.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::Result;
use crate::files::cannot;

/// Holds the lock called `path` until the file is dropped or the process ends, however it ends.
/// Calls `on_wait` first if another process has it.
pub(crate) fn lock(path: &Path, on_wait: impl FnOnce()) -> Result<File> {
    let take = || -> io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        if file.try_lock().is_err() {
            on_wait();
            file.lock()?;
        }
        Ok(file)
    };
    take().map_err(|error| cannot("lock", path, error))
}
