//! A new day's file, and the `mod` lines that reach it.

use std::path::{Path, PathBuf};

use super::declare::{declare, declare_inside};
use super::take_turn;
use super::template::template;
use crate::Result;
use crate::date::Date;
use crate::files::{Project, read};
use crate::project::modules::{crate_root, file_of, opening_of};
use crate::storage::{edit_text, write_new};
use crate::suggest::Suggestion;

pub(crate) fn path_of(project: &Project, date: Date) -> PathBuf {
    project.root.join("src").join(format!("y{}", date.year)).join(format!("day{}.rs", date.stem()))
}

pub(crate) struct Created {
    /// False if the day's file was there already.
    pub is_new: bool,
    pub added_mod_line: bool,
}

/// A file that is there already is left as it is, but missing `mod` lines are still added.
pub(crate) fn create(
    project: &Project,
    date: Date,
    reading: Option<&Suggestion>,
) -> Result<Created> {
    let _turn = take_turn(project)?;
    let path = path_of(project, date);
    // From the leaf to the root, so that the project compiles at every moment.
    let is_new = !path.with_extension("").join("mod.rs").exists()
        && write_new(&path, template(date, reading).as_bytes())?;
    let added_mod_line = add_mod_lines(&project.root.join("src"), date)?;
    Ok(Created { is_new, added_mod_line })
}

/// Tells whether any was missing.
fn add_mod_lines(source: &Path, date: Date) -> Result<bool> {
    let root = crate_root(source);
    let year = format!("y{}", date.year);
    let day = format!("day{}", date.stem());
    let has_block = read(&root)?.is_some_and(|text| opening_of(&text, &year).is_some());
    if has_block {
        return edit_text(&root, |text| {
            Ok(declare_inside(text, &year, &day).unwrap_or(text.to_owned()))
        });
    }
    let folder = source.join(&year);
    let year_file = file_of(&folder).unwrap_or_else(|| folder.join("mod.rs"));
    let added_day = edit_text(&year_file, |text| Ok(declare(text, &day)))?;
    let added_year = edit_text(&root, |text| Ok(declare(text, &year)))?;
    Ok(added_day || added_year)
}
