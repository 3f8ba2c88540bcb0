//! The static records that the attributes expand to.

use std::fmt::{self, Display};

use super::values::name_for_part;
use super::{Callable, UnusualInputs, Values};
use crate::Rng;
use crate::date::Date;

pub enum Entry {
    Part(&'static Part),
    Generator(&'static Generator),
    Show(&'static Show),
    UnusualInputs(&'static UnusualInputs),
    /// The folder of a package that holds one of our own seasons.
    Season(&'static str),
}

/// The puzzle that an attribute is about, and where the attribute stands.
pub struct Origin {
    pub date: Date,
    /// The folder of the `Cargo.toml`.
    pub package: &'static str,
    /// As `file!()` gives it: from the workspace's folder, not the package's.
    pub file: &'static str,
    pub line: u32,
}

impl Origin {
    pub const fn new(
        year: u16,
        day: u8,
        package: &'static str,
        file: &'static str,
        line: u32,
    ) -> Self {
        Self { date: Date { year, day }, package, file, line }
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// One `#[day]`, or half of one that solves both parts.
pub struct Part {
    pub origin: Origin,
    pub part: u8,
    /// Whether `callable` gives both answers.
    pub is_paired: bool,
    pub variant: Option<&'static str>,
    pub answer: Option<&'static str>,
    /// The reason of its `#[ignore]`, which may be empty. `cargo test` then runs it on no real input.
    pub ignored: Option<&'static str>,
    pub examples: &'static [Example],
    pub callable: &'static Callable,
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} part {}", self.origin.date, self.part)?;
        self.variant.map_or(Ok(()), |variant| write!(f, " ({variant})"))
    }
}

pub struct Example {
    /// `None` where a paired example has `_`.
    pub answer: Option<&'static str>,
    pub sample: Sample,
    pub with: &'static [(&'static str, &'static str)],
}

pub enum Sample {
    /// The end of the file's stem: `long` for `DD-long.txt`.
    File(&'static str),
    Text(&'static str),
    Indented(&'static str),
}

impl Sample {
    /// The text of an example that is no file.
    pub fn text(&self) -> Option<String> {
        match *self {
            Self::File(_) => None,
            Self::Text(text) => Some(text.to_owned()),
            Self::Indented(text) => Some(without_indent(text)),
        }
    }
}

/// Drops the indent that the lines share. Text right after the opening quote has none, and is kept as it is.
fn without_indent(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let written = || rest.lines().filter(|line| !line.trim().is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = written().map(indent).min().unwrap_or(0);
    let below =
        rest.trim_end_matches([' ', '\t']).lines().map(|line| &line[shared.min(indent(line))..]);
    let first = Some(first).filter(|first| !first.trim().is_empty());
    Vec::from_iter(first.into_iter().chain(below)).join("\n")
}

/// One `#[show]`.
pub struct Show {
    pub origin: Origin,
    pub name: &'static str,
    pub callable: Callable,
}

pub struct Generator {
    pub origin: Origin,
    pub stock_seed: Option<u64>,
    pub make: fn(&mut Rng, f64) -> Generated,
}

impl Generator {
    /// The text ends in a line end, as the site's inputs do.
    pub fn generate(&self, seed: u64, scale: f64) -> Generated {
        let mut generated = (self.make)(&mut Rng::new(seed), scale);
        if !generated.text.ends_with('\n') {
            generated.text.push('\n');
        }
        generated
    }
}

/// What a `#[generator]` returns when its input needs `with` values of its own.
/// Other generators just return a `String`.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[generator(3, year = 2025)]
/// fn coins(rng: &mut Rng, scale: f64) -> Generated {
///     let coins: Vec<u32> = (0..=(100.0 * scale) as u32).map(|_| rng.range(1..50)).collect();
///     let text: Vec<String> = coins.iter().map(u32::to_string).collect();
///     Generated::new(text.join(",")).with("price", rng.pick(&coins))
/// }
/// # fn main() {}
/// ```
#[derive(Clone, Debug)]
pub struct Generated {
    pub text: String,
    pub with: Values,
}

impl Generated {
    /// An input with this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), with: Values::new() }
    }

    /// Overrides `with(name = ..)` for each part that has such a parameter.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.with.insert(name.to_owned(), value.to_string());
        self
    }

    /// The same for one part alone. It beats a value for both.
    #[must_use]
    pub fn with_for_part(self, part: u8, name: &str, value: impl Display) -> Self {
        self.with(&name_for_part(part, name), value)
    }
}

impl From<String> for Generated {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

#[cfg(test)]
mod tests {
    use super::without_indent;

    #[test]
    fn only_the_shared_indent_goes() {
        assert_eq!(without_indent("\n      a\n    b\n\n    c\n  "), "  a\nb\n\nc");
        assert_eq!(without_indent("a\n\tb\n\t\tc"), "a\nb\n\tc");
        assert_eq!(without_indent(" one line"), " one line");
    }
}
