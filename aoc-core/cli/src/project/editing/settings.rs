//! Moving the `year` of `aoc.toml` on to a new season.

use toml_edit::{DocumentMut, Value};

use super::{line_end, solved, take_turn};
use crate::files::{Project, shown};
use crate::storage::edit_text;
use crate::{Error, Result};

pub(crate) enum YearSetting {
    /// There is none, or it is no earlier.
    Unchanged,
    Moved {
        from: u16,
    },
    /// Moving it would change the meaning of something else.
    Kept {
        year: u16,
        because: String,
    },
}

pub(crate) fn move_year(project: &Project, year: u16) -> Result<YearSetting> {
    let Some(from) = project.settings.year.filter(|&old| old < year) else {
        return Ok(YearSetting::Unchanged);
    };
    if project.settings.has_input_path_of_one_year() {
        let because = "`input-path` has no {year}, and so holds for that year".to_owned();
        return Ok(YearSetting::Kept { year: from, because });
    }
    if let Some(day) = solved::without_a_year(project) {
        let because = format!("the #[day] in {} takes its year from there", shown(&day.path));
        return Ok(YearSetting::Kept { year: from, because });
    }
    let _turn = take_turn(project)?;
    edit_text(&project.root.join("aoc.toml"), |old| {
        let mut settings: DocumentMut = old.replace("\r\n", "\n").parse().map_err(Error::new)?;
        if let Some(value) = settings.get_mut("year").and_then(|item| item.as_value_mut()) {
            let comments = value.decor().clone();
            *value = Value::from(i64::from(year));
            *value.decor_mut() = comments;
        }
        Ok(settings.to_string().replace('\n', line_end(old)))
    })?;
    Ok(YearSetting::Moved { from })
}
