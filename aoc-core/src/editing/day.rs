//! A new day's file, and the `mod` lines that reach it.

use std::path::{Path, PathBuf};

use super::modules::{declare, declares};
use super::take_turn;
use crate::Result;
use crate::date::Date;
use crate::files::{Project, edit_text, read, write_new};
use crate::suggest::Suggestion;

pub(crate) fn path_of(project: &Project, date: Date) -> PathBuf {
    project.root.join("src").join(format!("y{}", date.year)).join(format!("day{}.rs", date.stem()))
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

fn template(date: Date, reading: Option<&Suggestion>) -> String {
    let (pattern, value_type) =
        reading.map_or(("lines(any)", "Vec<&str>"), |found| (&found.pattern, &found.rust_type));
    let Date { year, day } = date;
    let parameter = match value_type.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
        Some(item) => format!("&[{item}]"),
        None if value_type.starts_with('&') => value_type.to_owned(),
        None => format!("&{value_type}"),
    };
    let part = |part| {
        format!(
            r#"
#[day({day}, part = {part})]
// #[example(answer = 0)]
fn part{part}(_input: {parameter}) -> Result<u64> {{
    bail!("not solved yet")
}}
"#
        )
    };
    let parts: String = (1..=if date.is_last() { 1 } else { 2 }).map(part).collect();
    format!(
        r"//! <https://adventofcode.com/{year}/day/{day}>

use aoc_core::prelude::*;

#[input]
fn read(text: &str) -> Result<{value_type}> {{
    parse!(text, {pattern})
}}
{parts}"
    )
}
