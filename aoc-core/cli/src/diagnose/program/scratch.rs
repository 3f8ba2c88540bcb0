//! A private copy of the user's folder, in which their program can do no harm.

use std::fs::{self, File, FileTimes};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use rustc_hash::FxHashMap;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::names::{is_build_folder, may_be_input};
use super::offline::without_tokens;
use crate::files::cannot;
use crate::{Result, ensure};

const MOST_FILES: usize = 20_000;
const MOST_MEGABYTES: u64 = 300;
/// In bytes. A larger file is left out, unless the command names it.
const LARGEST_FILE: u64 = 16 << 20;

pub(super) struct Scratch {
    /// Holds each copy under the whole path of its original, as programs read the day from the names of folders.
    top: PathBuf,
    /// The folder that was copied.
    pub root: PathBuf,
    /// By the path of the original, with the time at which we last wrote the copy.
    files: FxHashMap<PathBuf, Option<SystemTime>>,
    /// The copies of folders, and the links to installed libraries.
    folders: Vec<PathBuf>,
    _deleted_on_drop: TempDir,
}

impl Scratch {
    /// Copies `root`, and the `named` files wherever they are. A link is copied as what it leads to.
    pub fn of(root: &Path, named: &[PathBuf], must_stop: &dyn Fn() -> bool) -> Result<Self> {
        let contents = Contents::of(root)?;
        let folder = tempfile::tempdir()?;
        let mut scratch = Self {
            top: std::path::absolute(folder.path())?,
            root: root.to_owned(),
            files: FxHashMap::default(),
            folders: Vec::new(),
            _deleted_on_drop: folder,
        };
        for folder in &contents.folders {
            fs::create_dir_all(scratch.copy_of(folder))?;
            scratch.folders.push(scratch.copy_of(folder));
        }
        for library in &contents.libraries {
            link(library, scratch.copy_of(library))?;
            scratch.folders.push(scratch.copy_of(library));
        }
        if root.join(".git").exists() {
            start_repository(&scratch.copy_of(&root.join(".git")))?;
        }
        for file in contents.files.iter().chain(named) {
            ensure!(!must_stop(), "there was no time to copy {}", root.display());
            // A file that we cannot read is one that the program cannot read either.
            _ = scratch.copy(file, modified(file));
        }
        Ok(scratch)
    }

    /// Where the copy of the absolute path `original` is, or would be.
    pub fn copy_of(&self, original: &Path) -> PathBuf {
        let names = tidied(original);
        let names = names.components().filter(|part| matches!(part, Component::Normal(_)));
        self.top.join("copy").join(PathBuf::from_iter(names))
    }

    /// The user's own path for one that the program has named.
    pub fn original_of(&self, path: &Path) -> PathBuf {
        let system_root = self.root.ancestors().last().unwrap_or(&self.root);
        let below = path.strip_prefix(self.copy_of(system_root));
        tidied(&below.map_or(path.to_owned(), |below| system_root.join(below)))
    }

    /// A file outside the copy, for standard input and `{}`.
    pub fn loose_file(&self) -> PathBuf {
        self.top.join("input.txt")
    }

    /// The originals of all the files.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.keys()
    }

    /// Writes a file of the scratch folder, which then counts as unread.
    pub fn write(&self, path: &Path, contents: &str) -> Result<()> {
        let written = self.make_room(path).and_then(|()| fs::write(path, contents));
        written.map_err(|error| cannot("write", path, error))?;
        mark_unread(path, None);
        Ok(())
    }

    /// Undoes what the last run did, such as keeping a cache. What a compiler has made stays.
    pub fn reset(&mut self) -> Result<()> {
        let mut unchanged = rustc_hash::FxHashSet::from_iter(self.folders.iter().cloned());
        let mut changed = Vec::new();
        for (original, &written) in &self.files {
            let copy = self.copy_of(original);
            if modified(&copy) != written && (may_be_input(original) || !self.is_built(&copy)) {
                changed.push(original.clone());
            }
            unchanged.insert(copy);
        }
        let mut walk = WalkDir::new(self.copy_of(&self.root)).into_iter();
        while let Some(entry) = walk.next() {
            let Ok(entry) = entry else { continue };
            let is_new = !unchanged.contains(entry.path());
            if !entry.file_type().is_dir() {
                if is_new && !self.is_built(entry.path()) {
                    _ = fs::remove_file(entry.path());
                }
            } else if entry.depth() > 0 && is_build_folder(entry.file_name()) {
                walk.skip_current_dir();
            } else if is_new {
                walk.skip_current_dir();
                _ = fs::remove_dir_all(entry.path());
            }
        }
        for original in changed {
            // With the time of now, so that a program which compiles its input in is built again.
            self.copy(&original, None).map_err(|error| cannot("copy", &original, error))?;
        }
        Ok(())
    }

    /// Whether the system notes when a file is read. Some are set not to.
    pub fn notes_reading(&self) -> bool {
        let path = self.top.join("test");
        self.write(&path, "test").is_ok() && fs::read(&path).is_ok() && was_read(&path)
    }

    fn copy(&mut self, original: &Path, time: Option<SystemTime>) -> io::Result<()> {
        let copy = self.copy_of(original);
        self.make_room(&copy)?;
        match fs::read_to_string(original).ok().as_deref().and_then(without_tokens) {
            Some(text) => {
                fs::write(&copy, text)?;
                fs::set_permissions(&copy, original.metadata()?.permissions())?;
            }
            None => _ = fs::copy(original, &copy)?,
        }
        mark_unread(&copy, time);
        self.files.insert(original.to_owned(), modified(&copy));
        Ok(())
    }

    /// Afterwards nothing is at `path`, and no link leads from there to the user's files.
    fn make_room(&self, path: &Path) -> io::Result<()> {
        let mut folders = path.ancestors().skip(1).take_while(|&folder| folder != self.top);
        if folders.any(Path::is_symlink) {
            return Err(io::Error::other("it is behind a link"));
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn is_built(&self, copy: &Path) -> bool {
        let below = copy.strip_prefix(self.copy_of(&self.root)).unwrap_or(copy);
        let is_code =
            |end: &std::ffi::OsStr| ["o", "class", "exe", "hi"].iter().any(|it| end == *it);
        below.iter().any(is_build_folder)
            || copy.extension().is_some_and(is_code)
            || is_executable(copy)
    }
}

/// What a folder holds that a program may need.
#[derive(Default)]
struct Contents {
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    /// Installed packages. They are many and are only read, so they are linked.
    libraries: Vec<PathBuf>,
}

impl Contents {
    fn of(root: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let mut bytes = 0;
        let mut walk = WalkDir::new(root).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            // Such as a link that leads nowhere, or round in a circle.
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            if entry.file_type().is_file() {
                let size = entry.metadata().map_or(0, |file| file.len());
                if size <= LARGEST_FILE && !path.ends_with(".git") {
                    bytes += size;
                    contents.files.push(path.to_owned());
                }
            } else if !entry.file_type().is_dir() {
                continue;
            } else if entry.depth() == 0 {
                contents.folders.push(path.to_owned());
            } else if path.ends_with("node_modules") {
                walk.skip_current_dir();
                contents.folders.push(path.to_owned());
                let packages = fs::read_dir(path)?.flatten().map(|package| package.path());
                contents.libraries.extend(packages.filter(|package| !package.ends_with(".cache")));
            } else if path.join("pyvenv.cfg").exists() {
                walk.skip_current_dir();
                contents.libraries.push(path.to_owned());
            } else if is_made_again(path) {
                walk.skip_current_dir();
            } else {
                contents.folders.push(path.to_owned());
            }
            ensure!(
                contents.files.len() + contents.folders.len() <= MOST_FILES
                    && bytes <= MOST_MEGABYTES << 20,
                "your program is run in a copy of {}, but that has over {MOST_FILES} files or {MOST_MEGABYTES} MB. \
                 Put the program and its input in a folder of their own",
                root.display()
            );
        }
        Ok(contents)
    }
}

/// A folder in which a tool keeps its own notes or results.
fn is_made_again(folder: &Path) -> bool {
    let names =
        [".git", "__pycache__", ".gradle", ".stack-work", "dist-newstyle", ".zig-cache", ".vs"];
    names.iter().any(|name| folder.ends_with(name))
        || folder.join("CACHEDIR.TAG").exists()
        || (folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists())
}

/// The least that git takes for a repository, as a program may look for the top of its own.
fn start_repository(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("objects"))?;
    fs::create_dir_all(folder.join("refs"))?;
    fs::write(folder.join("HEAD"), "ref: refs/heads/main\n")
}

/// Without any `.` or `..`.
pub(super) fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = tidy.pop(),
            part => tidy.push(part),
        }
    }
    tidy
}

/// `path` as one would type it in the folder `here`.
pub(super) fn seen_from(here: &Path, path: &Path) -> String {
    let mut above = here.ancestors().enumerate();
    let relative = above.find_map(|(steps, folder)| {
        Some(Path::new(&"../".repeat(steps)).join(path.strip_prefix(folder).ok()?))
    });
    relative.as_deref().unwrap_or(path).display().to_string()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn mark_unread(path: &Path, modified: Option<SystemTime>) {
    let times = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
    let times = modified.map_or(times, |time| times.set_modified(time));
    let file = File::options().write(true).open(path).or_else(|_| File::open(path));
    _ = file.and_then(|file| file.set_times(times));
}

pub(super) fn was_read(copy: &Path) -> bool {
    let accessed = copy.metadata().and_then(|file| file.accessed());
    !accessed.is_ok_and(|time| time == SystemTime::UNIX_EPOCH)
}

#[cfg(unix)]
pub(super) fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o100 != 0)
}

#[cfg(windows)]
pub(super) fn is_executable(_: &Path) -> bool {
    false
}

#[cfg(unix)]
use std::os::unix::fs::symlink as link;

/// Not every user may make links. A program that then misses its libraries says so itself.
#[cfg(windows)]
fn link(original: &Path, link: PathBuf) -> io::Result<()> {
    std::os::windows::fs::symlink_dir(original, link).or(Ok(()))
}
