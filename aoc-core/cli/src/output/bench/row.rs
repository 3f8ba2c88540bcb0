//! One day's times.

use std::time::Duration;

use crate::date::Date;
use crate::files::InputFile;
use crate::runner::bench::Summary;

pub(crate) struct Row<'a> {
    pub date: Date,
    pub variant: Option<&'static str>,
    pub input: &'a InputFile,
    pub parse: Summary,
    pub parts: [Option<Summary>; 2],
    pub total: Summary,
    pub samples: usize,
    pub peak_bytes: Option<u64>,
    /// The total of the saved run.
    pub against: Option<Duration>,
}

impl Row<'_> {
    pub fn label(&self) -> String {
        self.variant.map_or(self.date.to_string(), |variant| format!("{} {variant}", self.date))
    }

    pub fn ratio(&self) -> Option<f64> {
        Some(self.total.median.div_duration_f64(self.against?))
    }
}
