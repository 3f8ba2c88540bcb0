//! Days whose file no `mod` line reaches, about which the compiler says nothing.

use std::ffi::OsStr;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::modules::missing_line;
use crate::files::shown;
use crate::registry::Registry;

/// For each such file in the package at `root`, or in one of our seasons, a message that gives the line to add.
pub(crate) fn find(root: &Path, registry: &Registry) -> Vec<String> {
    let registered: FxHashSet<&Path> =
        registry.origins().map(|origin| Path::new(origin.file)).collect();
    // An origin's path is from the workspace's folder, which is one of those above the file.
    let is_registered = |file: &Path| {
        let mut tails = file.ancestors().filter_map(|folder| file.strip_prefix(folder).ok());
        registered.contains(file) || tails.any(|tail| registered.contains(tail))
    };

    let mut messages = Vec::new();
    for package in registry.seasons.iter().map(Path::new).chain([root]) {
        let source = package.join("src");
        for file in rust_files(&source) {
            // Files in src/bin are other programs.
            if is_registered(&file) || file.starts_with(source.join("bin")) || !has_days(&file) {
                continue;
            }
            if let Some(advice) = missing_line(&source, &file) {
                let file = shown(&file);
                messages.push(format!("{file} has a #[day] that is not in the build: {advice}"));
            }
        }
    }
    messages
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(rust_files(&path));
        } else if path.extension() == Some(OsStr::new("rs")) && !is_hidden {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn has_days(file: &Path) -> bool {
    let source = read_to_string(file).unwrap_or_default();
    let mut lines = source.lines().map(str::trim_start);
    lines.any(|line| line.starts_with("#[day(") || line.starts_with("#[aoc_core::day("))
}
