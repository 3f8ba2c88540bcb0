//! Reading TOML, with errors that point into the file.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{read, shown};
use crate::error::Source;
use crate::{Error, Result};

pub(super) struct TomlFile<'a>(&'a str);

impl TomlFile<'_> {
    /// A missing file reads as an empty one.
    pub fn read<T>(
        path: &Path,
        interpret: impl FnOnce(&TomlFile, &DeTable) -> Result<T>,
    ) -> Result<T> {
        let source = Source::open(&shown(path), read(path)?.unwrap_or_default());
        let text = &source.text;
        let table = DeTable::parse(text).map_err(|error| {
            Error::in_text(text, error.span().map_or(0, |span| span.start), error.message())
        })?;
        interpret(&TomlFile(text), table.get_ref())
    }

    pub fn error_at<T>(&self, blamed: &Spanned<T>, message: &str) -> Error {
        Error::in_text(self.0, blamed.span().start, message)
    }
}

/// The keys and values as they stand in the file.
pub(super) fn in_order<'a, 't>(
    table: &'a DeTable<'t>,
) -> Vec<(&'a Spanned<DeString<'t>>, &'a Spanned<DeValue<'t>>)> {
    let mut pairs = Vec::from_iter(table);
    pairs.sort_by_key(|(key, _)| key.span().start);
    pairs
}

pub(super) fn integer(value: &DeValue) -> Option<i128> {
    let integer = value.as_integer()?;
    i128::from_str_radix(integer.as_str(), integer.radix()).ok()
}
