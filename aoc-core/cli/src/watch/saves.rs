//! Noticing that a file has changed.
//!
//! The files' sizes and times decide. The system's events only say when to look at once: they end when a folder is
//! replaced, and never come on a network drive, in some containers or from Windows to WSL.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::{DirEntry, WalkDir};

use crate::date::Date;
use crate::files::Project;
use crate::project::packages;
use crate::project::program::config;
use crate::site::calendar;

/// Between two looks when no event comes.
const PAUSE: Duration = Duration::from_millis(250);
/// An editor's save, or a checkout, is several steps.
const SETTLING: Duration = Duration::from_millis(10);

/// Each file's size and time.
type Snapshot = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub(crate) struct Saves {
    /// Files, and folders of them.
    code: BTreeSet<PathBuf>,
    inputs: Vec<PathBuf>,
    is_manifest_known: bool,
    last: Snapshot,
    looked: Instant,
    watcher: Option<RecommendedWatcher>,
    events: (SyncSender<()>, Receiver<()>),
}

impl Saves {
    pub fn new() -> Self {
        Self {
            code: BTreeSet::new(),
            inputs: Vec::new(),
            is_manifest_known: false,
            last: Snapshot::new(),
            looked: Instant::now(),
            watcher: None,
            events: mpsc::sync_channel(1),
        }
    }

    /// Follows what a run of this day depends on, as the project is now. Earlier saves are forgotten.
    pub fn follow(&mut self, project: &Project, day: u8) {
        let root = &project.root;
        if !self.is_manifest_known {
            let packages = packages::sources(root).into_iter();
            let paths = packages.flat_map(|one| one.files.into_iter().chain(one.folders));
            self.code = paths.chain([root.join("src")]).chain(config::files(root)).collect();
            self.is_manifest_known = true;
        }
        let dates = (2015..=calendar::season()).map(|year| Date { year, day });
        let elsewhere =
            dates.filter_map(|date| Some(root.join(project.settings.input_path(date)?)));
        let usual = [project.inputs.clone(), project.data(), root.join("aoc.toml")];
        self.inputs = elsewhere.chain(usual).collect();
        self.watcher = self.watcher();
        self.last = self.snapshot();
    }

    pub fn wait(&mut self) {
        while !self.comes_within(PAUSE) {}
    }

    pub fn comes_within(&mut self, time: Duration) -> bool {
        let has_event = self.events.1.recv_timeout(time).is_ok();
        (has_event || self.looked.elapsed() >= PAUSE) && self.has_come()
    }

    /// Whether anything was saved since [`Self::follow`].
    pub fn has_come(&mut self) -> bool {
        let mut has_come = false;
        // Not for ever, as a solver may be writing one of the files.
        for _ in 0..20 {
            let now = self.snapshot();
            self.looked = Instant::now();
            if now == self.last {
                break;
            }
            let manifests = |files: &Snapshot| {
                let manifests = files.iter().filter(|(path, _)| path.ends_with("Cargo.toml"));
                Vec::from_iter(manifests.map(|(_, &state)| state))
            };
            self.is_manifest_known &= manifests(&now) == manifests(&self.last);
            (self.last, has_come) = (now, true);
            std::thread::sleep(SETTLING);
        }
        has_come
    }

    /// What it cannot watch is still looked at.
    fn watcher(&self) -> Option<RecommendedWatcher> {
        let sender = self.events.0.clone();
        let tell = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| !event.kind.is_access()) {
                _ = sender.try_send(());
            }
        };
        let mut watcher = notify::recommended_watcher(tell).ok()?;
        for path in self.code.iter().chain(&self.inputs) {
            _ = watcher.watch(path, RecursiveMode::Recursive);
        }
        Some(watcher)
    }

    fn snapshot(&self) -> Snapshot {
        let walk = |path| WalkDir::new(path).follow_links(true).into_iter().filter_entry(matters);
        let entries = self.code.iter().chain(&self.inputs).flat_map(walk).flatten();
        let state = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(|file| file.is_file())?;
            Some((entry.into_path(), (file.len(), file.modified().ok())))
        };
        entries.filter_map(state).collect()
    }
}

/// Not an editor's own file, or anything that a build writes.
fn matters(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_build_folder = |folder: &Path| folder.join("CACHEDIR.TAG").exists();
    let is_wanted = || match entry.file_type().is_dir() {
        true => !is_build_folder(entry.path()),
        false => [".rs", ".txt", ".toml"].iter().any(|end| name.ends_with(end)),
    };
    entry.depth() == 0 || !name.starts_with('.') && is_wanted()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::storage::write_over;

    #[test]
    fn saves_are_seen_in_replaced_folders_other_tools_folders_and_crates_by_path() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let write = |name: &str, text: &str| write_over(&at(name), text.as_bytes()).unwrap();
        let manifest = |name: &str, rest: &str| {
            write(
                &format!("{name}/Cargo.toml"),
                &format!("package.name = '{name}'\nworkspace = {{}}\n{rest}"),
            );
            write(&format!("{name}/src/lib.rs"), "");
        };
        manifest("days", "");
        manifest("near", "dependencies.far.path = '../far'");
        manifest("far", "");
        write("days/aoc.toml", "input-path = '../old/{year}/{day}.in'");
        let project = Project::open(at("days"), Some(at("days/inputs")), &[]).unwrap();
        let mut saves = Saves::new();
        let mut is_seen = |change: &dyn Fn()| {
            saves.follow(&project, 3);
            // As on a drive that gives no events.
            saves.watcher = None;
            change();
            saves.looked -= PAUSE;
            saves.comes_within(Duration::ZERO)
        };

        assert!(!is_seen(&|| write("far/src/lib.rs", "// Not yet a dependency")));
        assert!(is_seen(&|| manifest("days", "dependencies.near.path = '../near'")));
        assert!(is_seen(&|| fs::rename(at("days/src"), at("days/gone")).unwrap()));
        for name in [
            "days/src/lib.rs",
            "days/src/y/a.rs",
            "days/inputs/2020/03.txt",
            "old/2020/3.in",
            "far/src/b.rs",
        ] {
            assert!(is_seen(&|| write(name, "new")), "{name}");
            assert!(is_seen(&|| write(name, "changed")), "{name}");
        }
        for name in
            ["days/src/.a.rs.swp", "days/src/a.rs~", "days/out.txt", "days/inputs/guesses.jsonl"]
        {
            assert!(!is_seen(&|| write(name, "new")), "{name}");
        }
    }
}
