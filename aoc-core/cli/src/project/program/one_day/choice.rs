//! Which files a build for one day can do without.

use std::collections::BTreeSet;

use super::source::{Day, SourceFile};
use crate::date::Date;
use crate::registry::find_year;
use crate::selection::Selection;

/// The sets of files to try leaving out, the largest first. None is empty. A file takes its own modules with it.
pub(super) fn left_out(files: &[SourceFile], which: Selection) -> Vec<Vec<&SourceFile>> {
    let solvers = files.iter().flat_map(|file| &file.days).filter(|day| day.is_solver);
    let solved = solvers.filter_map(|day| Some(Date { year: day.year?, day: day.number }));
    let solved = Vec::from_iter(solved);
    let meant = Selection { year: None, ..which }.with_year_to_run(which.year, &solved);
    let is_wanted = |day: &Day| {
        // Only a solver leaves a placeholder, without which the day might come to mean another year.
        let has_solver =
            solved.iter().any(|date| (Some(date.year), date.day) == (day.year, day.number));
        Some(day.number) == which.day && (day.year == meant.year || !has_solver)
    };
    let has_the_day = |file: &SourceFile| file.days.iter().any(is_wanted);
    let mut choices = vec![
        unneeded(files, has_the_day),
        unneeded(files, |file| has_the_day(file) || file.adds_to_others()),
    ];
    choices.dedup_by_key(|choice| choice.len());
    choices.retain(|choice| !choice.is_empty());
    choices
}

/// The files of days that hold nothing wanted, and that no file in the build names.
fn unneeded(files: &[SourceFile], is_wanted: impl Fn(&SourceFile) -> bool) -> Vec<&SourceFile> {
    let wanted = Vec::from_iter(files.iter().filter(|file| is_wanted(file)));
    let mut left_out = Vec::from_iter(files.iter().filter(|file| {
        let is_root = file.module.as_os_str().is_empty();
        !is_root && !file.days.is_empty() && !wanted.iter().any(|inner| inner.is_within(file))
    }));
    // A day that comes back may name another.
    loop {
        let built = files.iter().filter(|file| !left_out.iter().any(|outer| file.is_within(outer)));
        let used = BTreeSet::from_iter(built.flat_map(SourceFile::names_used));
        let count = left_out.len();
        left_out.retain(|file| {
            let name = file.module.file_name().unwrap_or_default().to_string_lossy();
            let year = find_year(&file.module.to_string_lossy(), None);
            !used.contains(&(&name, None)) && !used.contains(&(&name, year))
        });
        if left_out.len() == count {
            return left_out;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::source::forget_unlisted_days;
    use super::*;

    const DAYS: [(&str, &str); 8] = [
        ("main.rs", "mod y2029 { mod day01; mod day02; }\nmod y2030;\nmod shared;"),
        ("shared.rs", "pub struct Machine;"),
        ("y2029/day01.rs", "#[day(1)]"),
        ("y2029/day02.rs", "#[day(2)]"),
        ("y2030/mod.rs", "mod day01;\npub mod day02;\nmod fish;"),
        ("y2030/day01.rs", "#[day(1)]"),
        ("y2030/day02.rs", "#[day(2, part = 1)] fn open( {"),
        ("y2030/fish.rs", "#[aoc_core::day(\n    3,\n)]"),
    ];

    /// What each try builds of the days, once these files are changed or added. `which` is `[YEAR] DAY`.
    fn built(changes: &[(&str, &str)], which: &[u32]) -> Vec<String> {
        let texts = std::collections::BTreeMap::from_iter(DAYS.iter().chain(changes).copied());
        let read = |(path, text)| SourceFile::new(Path::new(path), text, find_year(path, None));
        let mut files = Vec::from_iter(texts.into_iter().map(read));
        forget_unlisted_days(&mut files);
        let names = |left_out: Vec<&SourceFile>| {
            let days = files.iter().filter(|file| !file.days.is_empty());
            let days = days.filter(|file| !left_out.iter().any(|outer| file.is_within(outer)));
            Vec::from_iter(days.map(|file| file.module.display().to_string())).join(" ")
        };
        let choices = left_out(&files, Selection::read(which).unwrap());
        choices.into_iter().map(|choice| names(choice).replace('\\', "/")).collect()
    }

    #[test]
    fn the_day_is_built_in_the_year_that_it_means() {
        assert_eq!(built(&[], &[1]), ["y2030/day01"]);
        assert_eq!(built(&[], &[2029, 1]), ["y2029/day01"]);
        assert_eq!(built(&[], &[2029, 3]), ["y2030/fish"]);
        assert_eq!(built(&[("y2030/mod.rs", "// mod day01;")], &[2030, 1]), ["y2029/day01"]);
        assert_eq!(built(&[("y2030/day01.rs", "#[da")], &[1]), ["y2029/day01 y2030/day01"]);
        for text in ["#[day(1, part = 1, year = 2031)]", "mod y2031 { #[day(1)] }"] {
            assert_eq!(built(&[("y2029/day02.rs", text)], &[1]), ["y2029/day02"]);
        }
    }

    #[test]
    fn a_days_variants_and_pictures_are_built_wherever_they_are() {
        let changes = [
            ("y2030/fish.rs", "#[day(1, part = 1, variant = \"slow\")]"),
            ("y2030/day02.rs", "mod show; #[day(2)]"),
            ("y2030/day02/show.rs", "#[show(1)]"),
        ];
        assert_eq!(built(&changes, &[1]), ["y2030/day01 y2030/day02 y2030/day02/show y2030/fish"]);
    }

    #[test]
    fn a_day_that_is_named_is_built_and_so_are_those_that_it_names() {
        let first = ("y2030/day01.rs", "#[day(1)] use crate::y2029::day02::*; // Unlike fish");
        assert_eq!(built(&[first], &[1]), ["y2029/day02 y2030/day01"]);
        let second = ("y2029/day02.rs", "#[day(2)] f(\"//\", crate::y2030::{fish});");
        assert_eq!(built(&[first, second], &[1]), ["y2029/day02 y2030/day01 y2030/fish"]);
        assert_eq!(built(&[("shared.rs", "pub use fish::*;")], &[1]), ["y2030/day01 y2030/fish"]);
    }

    #[test]
    fn a_day_that_adds_to_shared_code_is_built_at_the_second_try() {
        for text in ["#[day(3)] impl Machine {}", "#[day(3)] #[macro_export]"] {
            let tries = built(&[("y2030/fish.rs", text)], &[1]);
            assert_eq!(tries, ["y2030/day01", "y2030/day01 y2030/fish"]);
        }
        let own = "#[day(3)] struct Fish; impl From<Fish> for Machine {} fn all() -> impl Copy {}";
        assert_eq!(built(&[("y2030/fish.rs", own)], &[1]), ["y2030/day01"]);
    }
}
