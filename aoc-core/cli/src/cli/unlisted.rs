//! A warning for a day's file that no `mod` line reaches, about which the compiler says nothing.

use std::ffi::OsStr;
use std::path::Path;

use memchr::memmem;
use rustc_hash::FxHashSet;
use walkdir::WalkDir;

use super::context::Context;
use super::terminal;
use crate::files::shown;

pub(super) fn warn(context: &Context) {
    if !context.has_source {
        return;
    }
    let registered: FxHashSet<&Path> =
        context.registry.origins().map(|origin| Path::new(origin.file)).collect();
    let packages = context.registry.seasons.iter().map(Path::new).chain([&*context.project.root]);
    let files = packages
        .flat_map(|package| WalkDir::new(package.join("src")).sort_by_file_name())
        .flatten();
    for file in files
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension() == Some(OsStr::new("rs")))
    {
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

fn has_days(file: &Path) -> bool {
    let source = std::fs::read_to_string(file).unwrap_or_default();
    let opens_line =
        |at: usize| source[..at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
    ["#[day(", "#[aoc_core::day("]
        .iter()
        .any(|start| memmem::find_iter(source.as_bytes(), start).any(opens_line))
}
