//! `[YEAR] [DAY [PART]]`: which puzzles a command is about, and which year a day without one means.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::date::Date;
use crate::{Result, bail};

#[derive(Clone, Copy, Default)]
pub(crate) struct Selection {
    pub year: Option<u16>,
    pub day: Option<u8>,
    pub part: Option<u8>,
}

impl Selection {
    pub fn read(numbers: &[u32]) -> Result<Self> {
        let (year, rest) = match numbers {
            [year @ 2015..=2999, rest @ ..] => (Some(*year as u16), rest),
            [year @ (100..), ..] => bail!("there is no year {year}: the first is 2015"),
            rest => (None, rest),
        };
        match rest {
            [day @ (0 | 26..), ..] => bail!("there is no day {day}: a day is from 1 to 25"),
            [_, part @ (0 | 3..), ..] => bail!("there is no part {part}: a part is 1 or 2"),
            [_, _, extra, ..] => bail!("{extra} is one number too many: give [YEAR] [DAY [PART]]"),
            _ => {
                let number = |place: usize| rest.get(place).map(|&number| number as u8);
                Ok(Self { year, day: number(0), part: number(1) })
            }
        }
    }

    pub fn date(self) -> Option<Date> {
        Some(Date { year: self.year?, day: self.day? })
    }

    pub fn holds(self, date: Date, part: u8) -> bool {
        self.year.is_none_or(|year| year == date.year)
            && self.day.is_none_or(|day| day == date.day)
            && self.part.is_none_or(|own| own == part)
    }

    /// With the year of a command that only runs solvers: `setting`, from `aoc.toml`, if that year has the day, and else
    /// the newest year that has it.
    pub fn with_year_to_run(self, setting: Option<u16>, solved: &[Date]) -> Self {
        let years = self.years_with_the_day(solved);
        let usual = setting.filter(|year| years.is_empty() || years.contains(year));
        let meant = usual.or(years.last().copied()).filter(|_| self.day.is_some());
        Self { year: self.year.or(meant), ..self }
    }

    /// The years that a command which sends or stores an answer could mean. It never guesses, so it needs exactly one.
    /// `solved` are the user's own days.
    #[cfg(any(feature = "full", test))]
    pub fn years_to_answer(self, setting: Option<u16>, solved: &[Date]) -> BTreeSet<u16> {
        if let Some(year) = self.year {
            return [year].into();
        }
        let newest = self.years_with_the_day(solved).pop_last();
        setting.into_iter().chain(newest).collect()
    }

    fn years_with_the_day(self, solved: &[Date]) -> BTreeSet<u16> {
        solved.iter().filter(|date| Some(date.day) == self.day).map(|date| date.year).collect()
    }

    /// Fails, and says what there is to choose from, unless it holds one of the `solved` parts.
    pub fn check(self, solved: &[(Date, u8)]) -> Result<()> {
        let within =
            |wider: Self| solved.iter().filter(move |(date, part)| wider.holds(*date, *part));
        check_choice("year", self.year, "", within(Self::default()).map(|(date, _)| date.year))?;

        let of_year = self.year.map(|year| format!(" of {year}")).unwrap_or_default();
        let days = within(Self { year: self.year, ..Self::default() }).map(|(date, _)| date.day);
        check_choice("day", self.day, &of_year, days)?;

        let of_day = self.date().map(|date| format!(" of {date}")).unwrap_or_default();
        let parts = within(Self { part: None, ..self }).map(|&(_, part)| part);
        check_choice("part", self.part, &of_day, parts)
    }

    /// As it is written on the command line.
    #[cfg(feature = "full")]
    pub fn words(self) -> Vec<String> {
        let numbers = [self.year, self.day.map(u16::from), self.part.map(u16::from)];
        numbers.into_iter().flatten().map(|number| number.to_string()).collect()
    }

    #[cfg(feature = "full")]
    pub fn of(date: Date, part: Option<u8>) -> Self {
        Self { year: Some(date.year), day: Some(date.day), part }
    }
}

/// `scope` follows the wanted value in the message, as in "day 9 of 2030".
pub(crate) fn check_choice<T: Ord + Display>(
    noun: &str,
    wanted: Option<T>,
    scope: &str,
    choices: impl Iterator<Item = T>,
) -> Result<()> {
    let choices = BTreeSet::from_iter(choices);
    let Some(missing) = wanted.filter(|wanted| !choices.contains(wanted)) else { return Ok(()) };
    let names = Vec::from_iter(choices.iter().map(T::to_string));
    let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    bail!("no solver is registered for {noun} {missing}{scope}; {noun}s to choose from: {names}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_without_a_year_has_one_rule() {
        let solved = [(2019, 3), (2020, 3), (2020, 20)].map(|(year, day)| Date { year, day });
        for (day, setting, to_run, to_answer) in [
            (3, Some(2019), Some(2019), &[2019, 2020][..]),
            (3, Some(2020), Some(2020), &[2020]),
            (3, None, Some(2020), &[2020]),
            (20, Some(2019), Some(2020), &[2019, 2020]),
            (7, Some(2019), Some(2019), &[2019]),
            (7, None, None, &[]),
        ] {
            let selection = Selection::read(&[day]).unwrap();
            assert_eq!(selection.with_year_to_run(setting, &solved).year, to_run);
            assert_eq!(Vec::from_iter(selection.years_to_answer(setting, &solved)), to_answer);
        }
        assert_eq!(Selection::default().with_year_to_run(Some(2019), &solved).year, None);
    }
}
