//! Writing an answer down: in its attribute, or in `answers.toml`.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::attribute::{Attribute, literal};
use super::{line_end, take_turn};
use crate::date::Date;
use crate::files::{AnswerFile, Kind, Project, shown};
use crate::json::ListRow;
use crate::project::program::{Program, source_of};
use crate::storage::edit_text;
use crate::{Error, Result, ensure};

pub(crate) struct Answer<'a> {
    pub date: Date,
    pub part: u8,
    pub text: &'a str,
    /// Personal or stock.
    pub input: Kind,
    /// The part's attribute, if it has a solver whose source is at hand.
    pub place: Option<&'a Place>,
}

/// Where a program says that a solver's attribute is.
pub(crate) struct Place {
    pub path: PathBuf,
    line: usize,
    /// The attribute's answer in that program.
    answer: Option<String>,
    /// False if the file was saved after the program was built.
    pub is_as_built: bool,
}

impl Place {
    pub fn of(solver: &ListRow, project: &Project, program: &Program) -> Self {
        let path = source_of(solver, project);
        let is_as_built = !program.is_older_than(&path);
        Self { path, line: solver.line as usize, answer: solver.answer.clone(), is_as_built }
    }
}

pub(crate) struct Recording {
    pub date: Date,
    pub part: u8,
    pub text: String,
    pub path: PathBuf,
    /// False if the answer was there already.
    pub is_new: bool,
}

impl Answer<'_> {
    /// A different answer that is there already is an error, unless `may_replace`.
    pub fn record(&self, project: &Project, may_replace: bool) -> Result<Recording> {
        let _turn = take_turn(project)?;
        if self.input == Kind::Stock {
            let place =
                self.place.ok_or("a stock input's answer goes in the source, which is not here")?;
            return self.in_attribute(place, may_replace);
        }
        let answers = AnswerFile::of(&project.inputs)?;
        let entry = answers.find(self.date.year, &self.date.stem());
        let listed = entry.and_then(|entry| entry.answer(self.part));
        if let Some(old) = listed.filter(|&old| old != self.text) {
            self.allow_replacing(old, &answers.path, may_replace)?;
        }
        // The attribute's answer is of the stock input if there is one, and for the attribute's own values.
        let owns_attribute =
            project.stock(self.date).is_none() && entry.is_none_or(|entry| entry.with.is_empty());
        let Some(place) = self.place.filter(|_| owns_attribute) else {
            return self.in_list(answers.path.clone(), listed);
        };
        let recording = self.in_attribute(place, may_replace)?;
        if listed.is_some() {
            self.in_list(answers.path.clone(), listed)?;
        }
        Ok(recording)
    }

    fn in_attribute(&self, place: &Place, may_replace: bool) -> Result<Recording> {
        let Self { date, part, text, .. } = *self;
        let is_new = edit_text(&place.path, |source| {
            let attribute = Attribute::find(source, date, part, place.line).ok_or_else(|| {
                format!(
                    "the #[day] of {date} part {part} is not in {}: the file has changed since the build, or a macro writes the attribute",
                    shown(&place.path)
                )
            })?;
            if let Some(old) = attribute.answer(source, part) {
                // The same answer may be spelt otherwise, as `1_000` is.
                if old == literal(text)
                    || place.is_as_built && place.answer.as_deref() == Some(text)
                {
                    return Ok(source.to_owned());
                }
                self.allow_replacing(old, &place.path, may_replace)?;
            }
            Ok(attribute.with_answer(source, part, text))
        })?;
        Ok(self.recording(place.path.clone(), is_new))
    }

    fn in_list(&self, path: PathBuf, listed: Option<&str>) -> Result<Recording> {
        let is_new = listed != Some(self.text) && edit_text(&path, |old| self.listed_in(old))?;
        Ok(self.recording(path, is_new))
    }

    fn recording(&self, path: PathBuf, is_new: bool) -> Recording {
        Recording { date: self.date, part: self.part, text: self.text.to_owned(), path, is_new }
    }

    /// The text of `answers.toml` with this answer in it.
    fn listed_in(&self, old: &str) -> Result<String> {
        let mut document: DocumentMut = old.replace("\r\n", "\n").parse().map_err(Error::new)?;
        let year = table_in(document.as_table_mut(), &self.date.year.to_string())?;
        let item = table_in(year, &self.date.stem())?
            .entry(&format!("part{}", self.part))
            .or_insert(Item::None);
        let mut answer = toml_edit::Value::from(self.text);
        if let Some(old) = item.as_value() {
            *answer.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(answer);
        Ok(document.to_string().replace('\n', line_end(old)))
    }

    fn allow_replacing(&self, old: &str, path: &Path, may_replace: bool) -> Result<()> {
        ensure!(
            may_replace,
            "{} has the answer {old}, not {}; `aoc record` replaces it with --force",
            shown(path),
            self.text
        );
        Ok(())
    }
}

fn table_in<'a>(parent: &'a mut dyn TableLike, key: &str) -> Result<&'a mut dyn TableLike> {
    if !parent.contains_key(key) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, Item::Table(table));
    }
    let table = parent.get_mut(key).and_then(Item::as_table_like_mut);
    Ok(table.ok_or_else(|| format!("`{key}` in answers.toml is not a table"))?)
}
