//! `answers.toml`: the answers and `with` values of a folder's inputs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::toml_file::{TomlFile, in_order, integer};
use crate::Result;
use crate::date::Date;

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

fn entries(file: &TomlFile, years: &DeTable) -> Result<Vec<Recorded>> {
    let misnamed = |key| {
        file.error_at(key, "expected a table named after a year and a file's stem, such as [2022.04] or [2022.04-long]")
    };
    let mut entries = Vec::new();
    for (key, stems) in in_order(years) {
        let year = key.get_ref().parse().ok().filter(|year| (2015..=2999).contains(year));
        let (year, stems) = year.zip(stems.get_ref().as_table()).ok_or_else(|| misnamed(key))?;
        for (stem, fields) in in_order(stems) {
            let (day, fields) = day_of(stem.get_ref())
                .zip(fields.get_ref().as_table())
                .ok_or_else(|| misnamed(stem))?;
            entries.push(entry(file, Date { year, day }, stem.get_ref(), fields)?);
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

fn entry(file: &TomlFile, date: Date, stem: &str, fields: &DeTable) -> Result<Recorded> {
    let text = |value: &Spanned<DeValue>| {
        let text = match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Float(number) => {
                number.as_str().parse::<f64>().ok().map(|number| number.to_string())
            }
            DeValue::Boolean(truth) => Some(truth.to_string()),
            other => integer(other).map(|number| number.to_string()),
        };
        text.ok_or_else(|| file.error_at(value, "expected a string or a number"))
    };
    let mut entry =
        Recorded { date, stem: stem.to_owned(), with: BTreeMap::new(), answers: [None, None] };
    for (key, value) in in_order(fields) {
        match (&**key.get_ref(), value.get_ref().as_table()) {
            ("part1", _) => entry.answers[0] = Some(text(value)?),
            ("part2", _) => entry.answers[1] = Some(text(value)?),
            ("with", Some(values)) => {
                let values =
                    values.iter().map(|(name, value)| Ok((name.to_string(), text(value)?)));
                entry.with = values.collect::<Result<_>>()?;
            }
            _ => return Err(file.error_at(key, "expected `part1`, `part2` or `with.NAME`")),
        }
    }
    Ok(entry)
}
