//! `[YEAR] [DAY [PART]]`: which puzzles a command is about.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::context::{Exit, Failure};
use super::flags;
use crate::Error;
use crate::date::Date;
use crate::registry::{Part, Registry};

#[derive(clap::Args)]
pub(super) struct Which {
    /// [YEAR] [DAY [PART]], such as `2022`, `16` or `2022 16 2`. A day without a year means the newest year that has it
    #[arg(value_name = "WHICH", value_parser = flags::number)]
    numbers: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub year: Option<u16>,
    pub day: Option<u8>,
    pub part: Option<u8>,
}

impl Which {
    pub fn selection(&self) -> Exit<Selection> {
        Selection::read(&self.numbers)
    }
}

impl Selection {
    pub const ALL: Self = Self { year: None, day: None, part: None };

    pub fn read(numbers: &[u32]) -> Exit<Self> {
        let (year, rest) = match numbers {
            [year @ 2015..=2999, rest @ ..] => (Some(*year as u16), rest),
            [year @ (100..), ..] => {
                return Err(Failure::usage(format_args!(
                    "there is no year {year}: the first is 2015"
                )));
            }
            rest => (None, rest),
        };
        let mistake = match rest {
            [day @ (0 | 26..), ..] => format!("there is no day {day}: a day is from 1 to 25"),
            [_, part @ (0 | 3..), ..] => format!("there is no part {part}: a part is 1 or 2"),
            [_, _, extra, ..] => {
                format!("{extra} is one number too many: give [YEAR] [DAY [PART]]")
            }
            _ => {
                let [day, part] = [0, 1].map(|place| rest.get(place).map(|&number| number as u8));
                return Ok(Self { year, day, part });
            }
        };
        Err(Failure::usage(mistake))
    }

    /// As it is written on the command line.
    #[cfg(feature = "full")]
    pub fn numbers(self) -> Vec<u32> {
        let numbers = [self.year.map(u32::from), self.day.map(u32::from), self.part.map(u32::from)];
        numbers.into_iter().flatten().collect()
    }

    /// The one day that is meant. Without a year it must be registered.
    pub fn date(self, registry: &Registry) -> Exit<Date> {
        match (self.year, self.day) {
            (_, None) => Err(Failure::usage("which day? Give [YEAR] DAY")),
            (Some(year), Some(day)) => Ok(Date { year, day }),
            (None, Some(_)) => Ok(self.all_parts(registry)?[0].origin.date),
        }
    }

    /// The solvers that are meant, variants included. There is at least one.
    pub fn all_parts(self, registry: &Registry) -> Exit<Vec<&'static Part>> {
        if registry.parts.is_empty() {
            let advice = "start one with `aoc new DAY`. If your days are in a library, name it in main.rs: `use my_days as _;`";
            return Err(Error::new(format_args!("no puzzles are registered: {advice}")).into());
        }
        let mut parts = registry.parts.clone();
        narrow(&mut parts, self.year, "year", "", |part| part.origin.date.year)?;
        let scope = self.year.map(|year| format!(" of {year}")).unwrap_or_default();
        narrow(&mut parts, self.day, "day", &scope, |part| part.origin.date.day)?;
        if let Some(newest) = self.day.and(parts.last()).map(|part| part.origin.date) {
            parts.retain(|part| part.origin.date == newest);
            narrow(&mut parts, self.part, "part", &format!(" of {newest}"), |part| part.part)?;
        }
        Ok(parts)
    }

    /// The main solvers that are meant, or their variants of this name. There is at least one.
    pub fn parts(self, registry: &Registry, variant: Option<&str>) -> Exit<Vec<&'static Part>> {
        let mut parts = self.all_parts(registry)?;
        parts.retain(|part| part.variant.is_some() == variant.is_some());
        narrow(&mut parts, variant, "variant", "", |part| part.variant.unwrap_or_default())?;
        Ok(parts)
    }
}

/// Keeps the parts whose `key` is the one wanted, or says which there are to choose from.
fn narrow<K: Ord + Display>(
    parts: &mut Vec<&'static Part>,
    wanted: Option<K>,
    noun: &str,
    scope: &str,
    key: impl Fn(&'static Part) -> K,
) -> Exit {
    let Some(wanted) = wanted else { return Ok(()) };
    let choices: BTreeSet<K> = parts.iter().map(|part| key(part)).collect();
    if !choices.contains(&wanted) {
        let choices: Vec<String> = choices.iter().map(K::to_string).collect();
        let choices = if choices.is_empty() { "none".to_owned() } else { choices.join(", ") };
        return Err(Failure::usage(format_args!(
            "no solver is registered for {noun} {wanted}{scope}; {noun}s to choose from: {choices}"
        )));
    }
    parts.retain(|part| key(part) == wanted);
    Ok(())
}
