//! A new day's file, and the `mod` lines that reach it.

use std::path::{Path, PathBuf};

use super::modules::{declare, declares};
use super::take_turn;
use super::template::template;
use crate::Result;
use crate::date::Date;
use crate::files::{Project, read};
use crate::storage::{edit_text, write_new};
use crate::suggest::Suggestion;

pub(crate) fn path_of(project: &Project, date: Date) -> PathBuf {
    project.root.join("src").join(format!("y{}", date.year)).join(format!("day{}.rs", date.stem()))
}

/// The newest year after `date`'s that has a file for the same day, which a day without a year then means.
pub(crate) fn newer_year(project: &Project, date: Date) -> Option<u16> {
    (date.year + 1..2100).rfind(|&year| path_of(project, Date { year, ..date }).exists())
}

/// Gives false if the day's file was there already. It is left as it is, but missing `mod` lines are still added.
pub(crate) fn create(project: &Project, date: Date, reading: Option<&Suggestion>) -> Result<bool> {
    let _turn = take_turn(project)?;
    let path = path_of(project, date);
    // From the leaf to the root, so that the project compiles at every moment.
    let is_new = !path.with_extension("").join("mod.rs").exists()
        && write_new(&path, template(date, reading).as_bytes())?;
    let (source, year) = (project.root.join("src"), format!("y{}", date.year));
    let beside = source.join(format!("{year}.rs"));
    let year_file = if beside.exists() { beside } else { path.with_file_name("mod.rs") };
    edit_text(&year_file, |text| Ok(declare(text, &format!("day{}", date.stem()))))?;
    edit_text(&crate_root(&source), |text| Ok(declare(text, &year)))?;
    Ok(is_new)
}

/// `lib.rs` if the years are kept there, else `main.rs`.
fn crate_root(source: &Path) -> PathBuf {
    let library = source.join("lib.rs");
    let text = read(&library).ok().flatten().unwrap_or_default();
    let has_years = (2015..2100).any(|year| declares(&text, &format!("y{year}")));
    if has_years { library } else { source.join("main.rs") }
}
