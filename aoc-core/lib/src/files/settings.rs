//! `aoc.toml`: a project's settings.

use std::path::{Path, PathBuf};

use super::toml_file::{TomlFile, in_order, integer};
use crate::Result;
use crate::date::Date;

#[derive(Default)]
pub struct Settings {
    /// The year of a day that is given without one.
    pub year: Option<u16>,
    /// Where another tool keeps the inputs, such as `input/{year}/day{day}.txt`.
    input_path: Option<String>,
    /// Whether `aoc bench` builds with the `dev` profile, and not with `release`.
    pub benches_in_dev: bool,
}

impl Settings {
    pub fn of(folder: &Path) -> Result<Self> {
        TomlFile::read(&folder.join("aoc.toml"), |file, table| {
            let mut settings = Self::default();
            for (key, item) in in_order(table) {
                let (item, wrong) = (item.get_ref(), |message| file.error_at(key, message));
                match &**key.get_ref() {
                    "year" => {
                        let year = integer(item).filter(|year| (2015..=2999).contains(year));
                        settings.year = Some(
                            year.ok_or_else(|| wrong("a year has four digits, from 2015 on"))?
                                as u16,
                        );
                    }
                    "input-path" => {
                        let template = item.as_str().filter(|template| is_template(template));
                        let rule = "`input-path` is a string with {day} or {day:02} in it, and perhaps {year}";
                        settings.input_path = Some(template.ok_or_else(|| wrong(rule))?.to_owned());
                    }
                    "bench-profile" => {
                        let profile =
                            item.as_str().filter(|name| ["dev", "release"].contains(name));
                        let rule = r#"`bench-profile` is "dev" or "release""#;
                        settings.benches_in_dev = profile.ok_or_else(|| wrong(rule))? == "dev";
                    }
                    _ => return Err(wrong("expected `year`, `input-path` or `bench-profile`")),
                }
            }
            Ok(settings)
        })
    }

    pub fn has_input_path_of_one_year(&self) -> bool {
        self.input_path.as_ref().is_some_and(|template| !template.contains("{year}"))
    }

    /// Without `{year}`, the template holds for the project's `year` alone, if it has one.
    pub fn input_path(&self, date: Date) -> Option<PathBuf> {
        let template = self.input_path.as_ref()?;
        let applies = template.contains("{year}") || self.year.is_none_or(|year| year == date.year);
        applies.then(|| fill(template, date).into())
    }
}

fn fill(template: &str, Date { year, day }: Date) -> String {
    template
        .replace("{year}", &year.to_string())
        .replace("{day}", &day.to_string())
        .replace("{day:02}", &format!("{day:02}"))
}

fn is_template(template: &str) -> bool {
    template.contains("{day") && !fill(template, Date { year: 0, day: 0 }).contains(['{', '}'])
}
