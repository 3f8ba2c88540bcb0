//! The times of an earlier `bench --json`, or of another program that prints the same.

use std::path::Path;
use std::time::Duration;

use crate::date::Date;
use crate::error::Source;
use crate::files::{InputFile, Kind};
use crate::json::SavedBenchRow;
use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Saved(Vec<SavedBenchRow>);

impl Saved {
    pub fn read(path: &Path) -> Result<Self> {
        let file = InputFile::at(Kind::Other, path);
        let source = Source::open(&file.name, file.text?);
        let lines = source.text.lines().filter(|line| !line.trim().is_empty()).map(|line| {
            let parsed = serde_json::from_str(line).ok().filter(|line: &SavedBenchRow| line.median_ns >= 1.0);
            parsed.ok_or_else(|| Error::at(line, "expected a line of `bench --json`, with `year`, `day` and a `median_ns` above zero"))
        });
        lines.collect::<Result<_>>().map(Self)
    }

    /// The best saved time for the same work. A line that does not say which parts it timed is of the whole day.
    pub fn time(
        &self,
        date: Date,
        variant: Option<&str>,
        timed_parts: [bool; 2],
        is_whole_day: bool,
    ) -> Option<Duration> {
        let is_same_work = |line: &&SavedBenchRow| {
            let has_same_parts = match [line.part1_ns.is_some(), line.part2_ns.is_some()] {
                [false, false] => is_whole_day,
                parts => parts == timed_parts,
            };
            (line.year, line.day, line.variant.as_deref()) == (date.year, date.day, variant)
                && has_same_parts
        };
        self.0
            .iter()
            .filter(is_same_work)
            .map(|line| Duration::from_nanos(line.median_ns as u64))
            .min()
    }
}
