//! What `aoc inspect` shows of an input.

mod census;
mod records;

use unicode_width::UnicodeWidthChar;

use super::terminal::{self, BOLD, DIM, count, printable};
use crate::Result;
use crate::error::escape;
use crate::suggest::Suggestion;

/// What the text holds, and its first `limit` lines.
pub(crate) fn print_text(name: &str, text: &str, limit: usize) -> Result<()> {
    heading(name, &census::describe(text))?;
    print_rows(text.lines().map(escape), text.lines().count(), limit)?;
    terminal::result("")
}

/// With `is_bare`, only the pattern.
pub(crate) fn print_suggestion(suggestion: &Suggestion, is_bare: bool) -> Result<()> {
    let pattern = suggestion.pattern();
    if is_bare {
        terminal::result(pattern)?;
    } else {
        heading("suggested", "no #[input] reads this yet, but this pattern would")?;
        let rust_type = &suggestion.rust_type;
        terminal::result(format_args!("let parsed: {rust_type} = parse!(text, {pattern})?;"))?;
    }
    if !suggestion.is_structured {
        terminal::note("found no structure in some lines, so `lines(any)` reads them as they are");
    }
    Ok(())
}

/// The first `limit` records of a parsed value, from its `Debug` text if it has one.
pub(crate) fn print_parsed(type_name: &str, debug: Option<String>, limit: usize) -> Result<()> {
    let type_name = records::short_type(type_name);
    let Some(debug) = debug else {
        heading("parsed", &type_name)?;
        terminal::note("the input was read, but only types with #[derive(Debug)] can be shown");
        return Ok(());
    };
    let groups = records::groups(&debug);
    if groups.len() > 1 {
        heading("parsed", &type_name)?;
    }
    for records::Group { field, records } in groups {
        let amount = count(records.len(), "record");
        match field {
            Some(field) => heading(&format!(".{field}"), &amount)?,
            None => heading("parsed", &format!("{amount} in a {type_name}"))?,
        }
        print_rows(records.iter().map(|record| (*record).to_owned()), records.len(), limit)?;
    }
    Ok(())
}

fn heading(title: &str, detail: &str) -> Result<()> {
    terminal::result(format_args!("{BOLD}{}{BOLD:#}: {}", printable(title), printable(detail)))
}

/// The first `limit` of `total` rows, numbered and cut to the terminal's width.
fn print_rows(rows: impl Iterator<Item = String>, total: usize, limit: usize) -> Result<()> {
    let digits = limit.min(total).to_string().len() + 2;
    let room = terminal::width().saturating_sub(digits + 3).max(10);
    for (number, row) in (1..).zip(rows).take(limit) {
        terminal::result(format_args!(
            "{DIM}{number:>digits$} |{DIM:#} {}",
            cut(&printable(&row).replace('\n', " "), room)
        ))?;
    }
    match total.saturating_sub(limit) {
        0 => Ok(()),
        more => terminal::result(format_args!("{DIM}{:digits$} | ... and {more} more{DIM:#}", "")),
    }
}

fn cut(row: &str, room: usize) -> String {
    let end_of = |columns: usize| {
        let mut used = 0;
        row.find(|character: char| {
            used += character.width().unwrap_or(0);
            used > columns
        })
    };
    match end_of(room).and(end_of(room - 3)) {
        Some(end) => format!("{}...", &row[..end]),
        None => row.to_owned(),
    }
}
