//! A warning for a day's file that no `mod` line reaches, about which the compiler says nothing.

use std::ffi::OsStr;
use std::path::Path;

use walkdir::WalkDir;

use super::context::Context;
use super::terminal;
use crate::files::shown;

pub(super) fn warn(context: &Context) {
    if !context.has_source {
        return;
    }
    let files =
        WalkDir::new(context.project.root.join("src")).sort_by_file_name().into_iter().flatten();
    for file in files
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension() == Some(OsStr::new("rs")))
    {
        let is_registered = context.registry.origins().any(|origin| file.ends_with(origin.file));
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
    let is_day = |line: &str| {
        ["#[day(", "#[aoc_core::day("].iter().any(|start| line.trim_start().starts_with(start))
    };
    std::fs::read_to_string(file).is_ok_and(|source| source.lines().any(is_day))
}
