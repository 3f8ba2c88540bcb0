//! Every line of `--json` that we print or read. Later versions may add fields, and take none away.

use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::files::Kind;

/// What came of running a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Right,
    Wrong,
    Unchecked,
    Error,
    Panic,
    Timeout,
}

impl Status {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Right | Self::Unchecked)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kind", rename_all = "lowercase")]
enum InputKind {
    Personal,
    Stock,
    Example,
    Other,
}

/// A line of `run` or `check`.
#[derive(Serialize, Deserialize)]
pub(crate) struct RunRow {
    pub year: u16,
    pub day: u8,
    pub part: u8,
    pub variant: Option<String>,
    pub input: String,
    #[serde(with = "InputKind")]
    pub input_kind: Kind,
    pub answer: Option<String>,
    pub expected: Option<String>,
    pub status: Status,
    pub error: Option<String>,
    /// Whether the error says that the input is too much for the solver, and not that it is wrong.
    #[serde(default)]
    pub over_limit: bool,
    pub parse_ns: u128,
    pub solve_ns: u128,
}

/// A line of `list`: one solver.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ListRow {
    pub year: u16,
    pub day: u8,
    pub part: u8,
    pub variant: Option<String>,
    /// The attribute's.
    pub answer: Option<String>,
    pub file: String,
    pub line: u32,
    pub inputs: Vec<String>,
    pub pictures: Vec<String>,
    #[serde(default)]
    pub examples: Vec<ListedExample>,
    /// Whether it is one of the solvers that come with `aoc`.
    #[serde(default)]
    pub shipped: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ListedExample {
    /// The name of its input, as `run` gives it.
    pub input: String,
    pub answer: String,
}

impl ListRow {
    pub fn date(&self) -> Date {
        Date { year: self.year, day: self.day }
    }
}

/// A line of `bench`.
#[derive(Serialize)]
pub(crate) struct BenchRow<'a> {
    pub year: u16,
    pub day: u8,
    pub variant: Option<&'a str>,
    pub input: &'a str,
    pub profile: &'a str,
    pub median_ns: u128,
    pub spread_ns: u128,
    pub parse_ns: u128,
    pub parse_spread_ns: u128,
    pub part1_ns: Option<u128>,
    pub part1_spread_ns: Option<u128>,
    pub part2_ns: Option<u128>,
    pub part2_spread_ns: Option<u128>,
    pub samples: usize,
    pub peak_bytes: Option<u64>,
    pub against_ns: Option<u128>,
    pub ratio: Option<f64>,
}

/// What `bench --against` needs of such a line, which another program may have written.
#[derive(Deserialize)]
pub(crate) struct SavedBenchRow {
    pub year: u16,
    pub day: u8,
    pub variant: Option<String>,
    pub median_ns: f64,
    pub part1_ns: Option<f64>,
    pub part2_ns: Option<f64>,
}

/// A line of `diagnose`.
#[cfg(feature = "full")]
#[derive(Serialize)]
pub(crate) struct DiagnoseRow<'a> {
    pub year: u16,
    pub day: u8,
    pub part: u8,
    pub status: &'a str,
    #[serde(flatten)]
    pub details: Option<DiagnoseDetails<'a>>,
    pub tries: usize,
}

#[cfg(feature = "full")]
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum DiagnoseDetails<'a> {
    Case {
        text: &'a str,
        expected: Option<&'a str>,
        answer: Option<&'a str>,
        error: Option<&'a str>,
        path: Option<&'a str>,
        /// Whether the site would not give such an input.
        beyond: bool,
    },
    Unjudged {
        error: String,
    },
}
