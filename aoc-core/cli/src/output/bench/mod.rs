//! The times of `aoc bench`: as a table, as JSON and as a chart.

mod chart;
mod row;
mod table;

pub(crate) use chart::svg;
pub(crate) use row::Row;
pub(crate) use table::{print_json, print_table};
