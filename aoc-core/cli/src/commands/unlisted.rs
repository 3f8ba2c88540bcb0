//! A warning for a day's file that no `mod` line reaches, about which the compiler says nothing.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::context::Context;
use crate::files::shown;
use crate::output::terminal;

pub(super) fn warn(context: &Context) {
    if !context.has_source {
        return;
    }
    let registered: FxHashSet<&Path> =
        context.registry.origins().map(|origin| Path::new(origin.file)).collect();
    let packages = context.registry.seasons.iter().map(Path::new).chain([&*context.project.root]);
    for file in packages.flat_map(|package| rust_files(&package.join("src"))) {
        // An origin's path is from the workspace's folder, which is one of those above the file.
        let mut tails = file.ancestors().filter_map(|folder| file.strip_prefix(folder).ok());
        let is_registered =
            registered.contains(&*file) || tails.any(|tail| registered.contains(tail));
        // Files in src/bin are other programs.
        if !is_registered
            && !file.starts_with(context.project.root.join("src/bin"))
            && has_days(&file)
        {
            let module =
                if file.ends_with("mod.rs") { file.parent().unwrap_or(&file) } else { &file };
            let name = module.file_stem().unwrap_or_default().display();
            terminal::warning(format_args!(
                "{} has a #[day] that is not in this build. Is `mod {name};` missing, or the `mod` line of its folder?",
                shown(&file)
            ));
        }
    }
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.path() {
            path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => {
                files.extend(rust_files(&path))
            }
            path => files.extend((path.extension() == Some(OsStr::new("rs"))).then_some(path)),
        }
    }
    files.sort();
    files
}

fn has_days(file: &Path) -> bool {
    let source = std::fs::read_to_string(file).unwrap_or_default();
    let opens_line =
        |at: usize| source[..at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
    ["#[day(", "#[aoc_core::day("]
        .iter()
        .any(|start| memmem::find_iter(source.as_bytes(), start).any(opens_line))
}
