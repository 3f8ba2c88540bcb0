//! A piece of work: one input, and the parts to run on it.

use crate::files::InputFile;
use crate::registry::{Part, Setting, Values, name_for_part};
use crate::{Result, bail};

pub struct Job {
    pub input: InputFile,
    pub cases: Vec<Case>,
}

#[derive(Clone)]
pub struct Case {
    pub part: &'static Part,
    /// Overrides of the attribute's `with(..)`.
    pub values: Values,
    pub expected: Option<String>,
    /// Whether an error is no failure, as in the half of an example whose answer is `_`.
    pub may_fail: bool,
}

impl Case {
    /// The part takes those of `values` that it has parameters for.
    pub fn new(part: &'static Part, values: &Values, expected: Option<&str>) -> Self {
        let taken = |setting: &Setting| {
            Some((setting.name.to_owned(), value_for(part, setting, values)?.clone()))
        };
        let values = part.callable.settings.iter().filter_map(taken).collect();
        Self { part, values, expected: expected.map(str::to_owned), may_fail: false }
    }

    /// Whether one call of a paired solver answers both cases.
    pub fn is_paired_with(&self, other: &Self) -> bool {
        std::ptr::eq(self.part.callable, other.part.callable)
            && self.part.is_paired
            && self.part.part != other.part.part
            && self.values == other.values
    }

    /// An answer was recorded for particular values, so changing one leaves the case unchecked.
    pub fn override_values(&mut self, values: &Values) {
        for setting in self.part.callable.settings {
            let Some(new) = value_for(self.part, setting, values) else { continue };
            let old = self.values.insert(setting.name.to_owned(), new.clone());
            if old.as_deref().or(setting.literal) != Some(new) {
                self.expected = None;
            }
        }
    }
}

fn value_for<'a>(part: &Part, setting: &Setting, values: &'a Values) -> Option<&'a String> {
    values.get(&name_for_part(part.part, setting.name)).or_else(|| values.get(setting.name))
}

/// Checks that each of `values` overrides something in at least one of `parts`.
pub fn check_names(values: &Values, parts: &[&'static Part]) -> Result<()> {
    let mut shared = values.clone();
    for number in [1, 2] {
        let prefix = name_for_part(number, "");
        let own = shared.extract_if(.., |name, _| name.starts_with(&prefix));
        let own = own.map(|(name, value)| (name[prefix.len()..].to_owned(), value)).collect();
        let solvers = parts.iter().filter(|part| part.part == number);
        // Such a value says nothing about the other part, which may run alone.
        if solvers.clone().next().is_some() {
            let settings = solvers.flat_map(|part| part.callable.settings);
            check_settings(&own, settings, &format!("part {number} takes"))?;
        }
    }
    check_settings(
        &shared,
        parts.iter().flat_map(|part| part.callable.settings),
        "these parts take",
    )
}

/// The same for any `settings`. `who_takes` comes before their names in a message.
pub fn check_settings(
    values: &Values,
    settings: impl Iterator<Item = &'static Setting> + Clone,
    who_takes: &str,
) -> Result<()> {
    let settings = || settings.clone();
    for name in values.keys() {
        if settings().any(|setting| setting.name == name && setting.literal.is_none()) {
            bail!("`{name}` cannot be overridden, as its value in the attribute is not a literal");
        }
        if !settings().any(|setting| setting.name == name) {
            let names: std::collections::BTreeSet<&str> =
                settings().map(|setting| setting.name).collect();
            match Vec::from_iter(names).join("`, `").as_str() {
                "" => bail!("there is no `with` value called `{name}`: {who_takes} none"),
                names => {
                    bail!("there is no `with` value called `{name}`: {who_takes} `{names}`")
                }
            }
        }
    }
    Ok(())
}

/// Answers compare as text, but for the line ends after a drawing.
pub fn same_answer(a: &str, b: &str) -> bool {
    a.trim_end_matches('\n') == b.trim_end_matches('\n')
}
