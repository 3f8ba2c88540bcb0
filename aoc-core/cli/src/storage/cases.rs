//! Inputs on which a solver was found to be wrong.

use std::path::PathBuf;

use super::write_new;
use crate::Result;
use crate::date::Date;
use crate::files::{Project, file_in};

/// Keeps the text among the personal inputs as `DD-name.txt`, or beside any other file of that name.
pub(crate) fn save_case(project: &Project, date: Date, name: &str, text: &str) -> Result<PathBuf> {
    let contents = text.as_bytes();
    let (mut stem, mut copies) = (date.stem_named(name), 1);
    loop {
        let path = file_in(&project.inputs, date.year, &stem);
        if write_new(&path, contents)? || std::fs::read(&path).is_ok_and(|saved| saved == contents)
        {
            return Ok(path);
        }
        copies += 1;
        stem = date.stem_named(&format!("{name}-{copies}"));
    }
}
