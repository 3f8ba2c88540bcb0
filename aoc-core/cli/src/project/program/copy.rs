//! A copy of a built program, so that a command goes on with the code that it began with, whatever is built meanwhile.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::files::cannot;

pub(super) struct PrivateCopy {
    pub path: PathBuf,
    /// Tells other commands that the copy is in use.
    pub lock: File,
}

impl PrivateCopy {
    /// The copies lie in numbered folders beside the program. The first that no command is using is written over.
    pub fn of(program: &Path) -> Result<Self> {
        let copies = program.with_file_name("aoc-running");
        let try_folder = |number: u32| -> io::Result<Option<Self>> {
            let folder = copies.join(number.to_string());
            fs::create_dir_all(&folder)?;
            let lock = File::create(folder.join("lock"))?;
            let path = folder.join(program.file_name().unwrap_or_default());
            // It is removed and not written over, as a solver of a command that was killed may still be running it.
            let is_free =
                lock.try_lock().is_ok() && (!path.exists() || fs::remove_file(&path).is_ok());
            if !is_free {
                return Ok(None);
            }
            fs::copy(program, &path)?;
            Ok(Some(Self { path, lock }))
        };
        let copy = (0..100).find_map(|number| try_folder(number).transpose());
        let copy = copy.unwrap_or_else(|| Err(io::Error::other("no folder for it can be locked")));
        copy.map_err(|error| cannot("copy", program, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_stays_as_it_was_for_as_long_as_it_is_used() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("advent");
        let build = |text: &str| {
            fs::write(&program, text).unwrap();
            PrivateCopy::of(&program).unwrap()
        };
        let first = build("first");
        let second = build("second");
        assert_eq!(fs::read_to_string(&first.path).unwrap(), "first");
        assert_eq!(fs::read_to_string(&second.path).unwrap(), "second");
    }
}
