//! Where a project has a day already. It is read from the source, as a build may take a minute, or fail.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::attribute::Attribute;
use crate::date::Date;
use crate::files::{Project, read};
use crate::project::packages::sources;
use crate::registry::find_year;

pub(crate) struct Solved {
    pub path: PathBuf,
    pub line: usize,
}

/// A solver of the day in the project, or in a crate that it has by path. `usual` is the day's own file, or would be.
pub(crate) fn find(project: &Project, date: Date, usual: &Path) -> Option<Solved> {
    let is_usual = |path: &Path| path == usual || path == usual.with_extension("").join("mod.rs");
    let is_wanted = |day: u8, year: Option<u16>| {
        day == date.day && year.or(project.settings.year) == Some(date.year)
    };
    find_all(project, &is_wanted).into_iter().find(|found| !is_usual(&found.path))
}

/// A solver that has no year but that of `aoc.toml`.
pub(super) fn without_a_year(project: &Project) -> Option<Solved> {
    find_all(project, &|_, year| year.is_none()).into_iter().next()
}

/// Says whether an attribute is wanted, by its day and by the year that it has without `aoc.toml`.
type Wanted<'a> = &'a dyn Fn(u8, Option<u16>) -> bool;

/// The first wanted attribute of each file.
fn find_all(project: &Project, is_wanted: Wanted) -> Vec<Solved> {
    let mut crates = Vec::new();
    for package in sources(&project.root) {
        crates.extend(package.folders.into_iter().map(|folder| (package.name.clone(), folder)));
    }
    // Files in src/bin are other programs.
    crates.retain(|(_, folder)| !folder.ancestors().take(2).any(|path| path.ends_with("src/bin")));
    let mut found = Vec::new();
    for (name, folder) in &crates {
        let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        found.extend(files.map(walkdir::DirEntry::into_path).filter_map(|path| {
            let inside = path.strip_prefix(folder).ok()?;
            if inside.starts_with("bin") || path.extension()? != "rs" {
                return None;
            }
            let module = format!("{name}/{}", inside.display());
            let line = line_in(&read(&path).ok()??, &module, is_wanted)?;
            Some(Solved { path, line })
        }));
    }
    found
}

/// `module` is the crate's name and the file's path.
fn line_in(source: &str, module: &str, is_wanted: Wanted) -> Option<usize> {
    let variable = std::env::var("AOC_YEAR").ok();
    let is_wanted = |attribute: &Attribute| {
        let path = format!("{module}{}", attribute.modules);
        let year = attribute.year.or_else(|| find_year(&path, variable.as_deref()));
        is_wanted(attribute.day, year)
    };
    match Attribute::all(source) {
        Some(attributes) => {
            attributes.into_iter().find(is_wanted).map(|found| *found.lines.start())
        }
        // With a bracket left open the file has no tokens, but each of its lines may.
        None => {
            let has_it =
                |line| Attribute::all(line).is_some_and(|found| found.iter().any(is_wanted));
            source.lines().position(has_it).map(|index| index + 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_found_by_its_attribute_and_the_year_that_the_macro_would_give_it() {
        for (module, source, line) in [
            ("advent/y2021/day6.rs", "\n#[day(6, part = 1)] fn a() {}", Some(2)),
            ("aoc-2021/fish.rs", "#[aoc_core::day(06, answer = (1, _))] fn a() {}", Some(1)),
            ("aoc-2020/main.rs", "mod y2021 { #[day(6, part = 2)] fn a() {} }", Some(1)),
            ("advent/y2020/a.rs", "#[day(6, part = 1, year = 2021)] fn a() {}", Some(1)),
            ("advent/y2021/a.rs", "fn open( {\n#[day(6, part = 1)]\nfn a() {}", Some(2)),
            ("aoc-2021/y2020/day6.rs", "#[day(6, part = 1)] fn a() {}", None),
            (
                "advent/y2021/day6.rs",
                "// #[day(6, part = 1)]\n#[day(16, part = 1)] fn a() {}",
                None,
            ),
        ] {
            assert_eq!(
                line_in(source, module, &|day, year| (day, year) == (6, Some(2021))),
                line,
                "{source}"
            );
        }
    }
}
