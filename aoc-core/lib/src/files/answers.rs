//! `answers.toml`: the answers and `with` values of a folder's inputs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, TableLike, Value};

use super::{read, shown};
use crate::date::Date;
use crate::error::Source;
use crate::{Error, Result};

pub struct AnswerFile {
    pub path: PathBuf,
    pub entries: Vec<Recorded>,
}

/// One table, such as `[2022.15-small]`.
#[derive(Clone)]
pub struct Recorded {
    pub date: Date,
    pub stem: String,
    pub with: BTreeMap<String, String>,
    answers: [Option<String>; 2],
}

impl Recorded {
    pub fn answer(&self, part: u8) -> Option<&str> {
        self.answers[usize::from(part) - 1].as_deref()
    }
}

impl AnswerFile {
    /// The file in `folder`. It has no entries if it does not exist.
    pub fn of(folder: &Path) -> Result<Self> {
        let path = folder.join("answers.toml");
        let entries = TomlFile::read(&path, entries)?;
        Ok(Self { path, entries })
    }

    pub fn find(&self, year: u16, stem: &str) -> Option<&Recorded> {
        self.entries.iter().find(|entry| entry.date.year == year && entry.stem == stem)
    }
}

/// A TOML file's text, for errors that point into it.
pub(super) struct TomlFile<'a>(&'a str);

impl TomlFile<'_> {
    /// A missing file reads as an empty one.
    pub fn read<T>(
        path: &Path,
        interpret: impl FnOnce(&TomlFile, &dyn TableLike) -> Result<T>,
    ) -> Result<T> {
        let source = Source::open(&shown(path), read(path)?.unwrap_or_default());
        let file = TomlFile(&source.text);
        let document =
            Document::parse(file.0).map_err(|error| file.error(error.span(), error.message()))?;
        interpret(&file, document.as_table())
    }

    pub fn error_at_key(&self, table: &dyn TableLike, key: &str, message: &str) -> Error {
        self.error(table.key(key).and_then(toml_edit::Key::span), message)
    }

    fn error(&self, span: Option<Range<usize>>, message: &str) -> Error {
        Error::in_text(self.0, span.map_or(0, |span| span.start), message)
    }
}

fn entries(file: &TomlFile, years: &dyn TableLike) -> Result<Vec<Recorded>> {
    let misnamed = |table, key| {
        file.error_at_key(table, key, "expected a table named after a year and a file's stem, such as [2022.04] or [2022.04-long]")
    };
    let mut entries = Vec::new();
    for (key, stems) in years.iter() {
        let year = key.parse().ok().filter(|year| (2015..=2999).contains(year));
        let (year, stems) = year.zip(stems.as_table_like()).ok_or_else(|| misnamed(years, key))?;
        for (stem, fields) in stems.iter() {
            let (day, fields) =
                day_of(stem).zip(fields.as_table_like()).ok_or_else(|| misnamed(stems, stem))?;
            entries.push(entry(file, Date { year, day }, stem, fields)?);
        }
    }
    entries.sort_by_key(|entry| entry.date);
    Ok(entries)
}

/// The day of a stem, `DD` or `DD-name`.
pub(super) fn day_of(stem: &str) -> Option<u8> {
    let (digits, name) = stem.split_at_checked(2)?;
    let is_stem = name.is_empty() || name.starts_with('-') && !name.contains(['/', '\\']);
    digits.parse().ok().filter(|day| is_stem && (1..=25).contains(day))
}

fn entry(file: &TomlFile, date: Date, stem: &str, fields: &dyn TableLike) -> Result<Recorded> {
    let text = |item: &Item| match item.as_value() {
        Some(Value::String(text)) => Ok(text.value().clone()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        Some(Value::Float(number)) => Ok(number.value().to_string()),
        Some(Value::Boolean(truth)) => Ok(truth.value().to_string()),
        _ => Err(file.error(item.span(), "expected a string or a number")),
    };
    let mut entry =
        Recorded { date, stem: stem.to_owned(), with: BTreeMap::new(), answers: [None, None] };
    for (key, item) in fields.iter() {
        match (key, item.as_table_like()) {
            ("part1", _) => entry.answers[0] = Some(text(item)?),
            ("part2", _) => entry.answers[1] = Some(text(item)?),
            ("with", Some(values)) => {
                entry.with = values
                    .iter()
                    .map(|(name, value)| Ok((name.to_owned(), text(value)?)))
                    .collect::<Result<_>>()?;
            }
            _ => {
                return Err(file.error_at_key(
                    fields,
                    key,
                    "expected `part1`, `part2` or `with.NAME`",
                ));
            }
        }
    }
    Ok(entry)
}
