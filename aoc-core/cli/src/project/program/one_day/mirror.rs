//! The copy of a crate's source that the compiler sees.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use walkdir::WalkDir;

use super::BUILD_DAY;
use super::source::SourceFile;
use crate::Result;
use crate::files::cannot;
use crate::storage::real_path;

/// A folder that stands for the workspace's. It is removed when this is dropped.
pub(super) struct Mirror(PathBuf);

impl Mirror {
    /// `source` is the crate's `src`, from the current folder, and `files` are those in it.
    pub fn make(
        folder: &Path,
        source: &Path,
        files: &[SourceFile],
        left_out: &[&SourceFile],
    ) -> Result<Self> {
        // A build that was interrupted leaves one behind.
        _ = fs::remove_dir_all(folder);
        let mirror = Self(folder.to_owned());
        let fill = || -> io::Result<()> {
            for entry in WalkDir::new(source).follow_links(true).into_iter().flatten() {
                let copy = folder.join(entry.path());
                let kind = entry.file_type();
                match left_out.iter().find(|file| source.join(&file.path) == entry.path()) {
                    Some(file) => fs::write(copy, placeholder(file, files))?,
                    None if kind.is_dir() => fs::create_dir_all(copy)?,
                    // If the compiler wants a file that cannot be read, it says so.
                    None if kind.is_file() => _ = fs::copy(entry.path(), copy),
                    None => {}
                }
            }
            #[cfg(unix)]
            source.ancestors().skip(1).try_for_each(|above| mirror.link_the_rest(above))?;
            Ok(())
        };
        fill().map_err(|error| cannot("write", folder, error))?;
        Ok(mirror)
    }

    /// For `include_str!("../data/table.txt")`. Windows lets few users make links.
    #[cfg(unix)]
    fn link_the_rest(&self, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(std::env::current_dir()?.join(folder))?.flatten() {
            // This fails for the one that has been copied.
            _ = std::os::unix::fs::symlink(
                entry.path(),
                self.0.join(folder).join(entry.file_name()),
            );
        }
        Ok(())
    }

    /// Makes `rustc` work here, and name the real folder to debuggers and in backtraces.
    pub fn enter<'a>(&self, rustc: &'a mut Command) -> io::Result<&'a mut Command> {
        let mut mapping = OsString::from("--remap-path-prefix=");
        mapping.push(real_path(&self.0)?);
        mapping.push("=");
        mapping.push(std::env::current_dir()?);
        Ok(rustc.current_dir(&self.0).arg(mapping))
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// What stands for a file that is left out. It registers the file's days, so that the program still knows which days and
/// years there are, and refuses to run them.
fn placeholder(left_out: &SourceFile, files: &[SourceFile]) -> String {
    // Naming the variable makes cargo compile the crate again for another day.
    let mut text = format!("//! Left out.\nconst _: Option<&str> = option_env!({BUILD_DAY:?});\n");
    // So does a change to a file that may come to need this one, but that the compiler would not read.
    let inside = files.iter().filter(|file| file.is_within(left_out));
    let to_source = PathBuf::from_iter(left_out.path.iter().skip(1).map(|_| ".."));
    for file in inside.clone().chain(files.iter().filter(|file| file.path == *"main.rs")) {
        text += &format!("const _: &[u8] = include_bytes!({:?});\n", to_source.join(&file.path));
    }
    let days = inside.flat_map(|file| &file.days);
    let solved = days.filter(|day| day.is_solver).filter_map(|day| Some((day.year?, day.number)));
    for (year, day) in BTreeSet::from_iter(solved) {
        text += &format!(
            r#"mod y{year}_{day} {{
                #[aoc_core::day({day}, year = {year})]
                fn left_out(_: &str) -> Result<(u8, u8), &'static str> {{
                    Err("this program was built for another day: use `aoc run {year} {day}` or `cargo run`")
                }}
            }}"#
        );
    }
    text
}
