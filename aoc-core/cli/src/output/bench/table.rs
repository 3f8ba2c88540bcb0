//! The times as a table or as JSON.

use std::time::Duration;

use super::row::Row;
use crate::Result;
use crate::json::BenchRow;
use crate::output::table::{Align, Cell, Table};
use crate::output::terminal::{self, BOLD, duration};
use crate::runner::bench::Summary;

pub(crate) fn print_json(rows: &[Row], profile: &str) -> Result<()> {
    rows.iter().try_for_each(|row| {
        let [part1_ns, part2_ns] = row.parts.map(|part| Some(part?.median.as_nanos()));
        let [part1_spread_ns, part2_spread_ns] =
            row.parts.map(|part| Some(part?.spread.as_nanos()));
        terminal::json(&BenchRow {
            year: row.date.year,
            day: row.date.day,
            variant: row.variant,
            input: &row.input.name,
            profile,
            median_ns: row.total.median.as_nanos(),
            spread_ns: row.total.spread.as_nanos(),
            parse_ns: row.parse.median.as_nanos(),
            parse_spread_ns: row.parse.spread.as_nanos(),
            part1_ns,
            part1_spread_ns,
            part2_ns,
            part2_spread_ns,
            samples: row.samples,
            peak_bytes: row.peak_bytes,
            against_ns: row.against.map(|time| time.as_nanos()),
            ratio: row.ratio(),
        })
    })
}

pub(crate) fn print_table(rows: &[Row], markdown: bool) -> Result<()> {
    let is_compared = rows.iter().any(|row| row.against.is_some());
    let width = if is_compared { 8 } else { 6 };
    let headings = ["puzzle", "parse", "part 1", "part 2", "total", "memory", "against", "ratio"];
    let align = |heading| (heading, if heading == "puzzle" { Align::Left } else { Align::Right });
    let table = Table::new(headings.map(align).into_iter().take(width));

    let mut cells: Vec<Vec<Cell>> =
        rows.iter().map(|row| day(row).into_iter().take(width).map(Cell::from).collect()).collect();
    cells.push(total(rows).into_iter().take(width).map(|text| Cell::styled(text, BOLD)).collect());
    if markdown { table.print_markdown(&cells) } else { table.print(&cells) }
}

fn day(row: &Row) -> [String; 8] {
    let [parse, part1, part2, total] =
        summaries(row).map(|summary| summary.map(with_spread).unwrap_or_default());
    let against = row.against.map(duration).unwrap_or_default();
    [
        row.label(),
        parse,
        part1,
        part2,
        total,
        memory(row.peak_bytes),
        against,
        row.ratio().map(ratio).unwrap_or_default(),
    ]
}

/// Of the main solvers only. The ratio is over the days that both runs have.
fn total(rows: &[Row]) -> [String; 8] {
    let main = || rows.iter().filter(|row| row.variant.is_none());
    let [parse, part1, part2, total] = [0, 1, 2, 3].map(|column| {
        let add = |a: Summary, b: Summary| Summary {
            median: a.median + b.median,
            spread: a.spread + b.spread,
        };
        main()
            .filter_map(|row| summaries(row)[column])
            .reduce(add)
            .map(with_spread)
            .unwrap_or_default()
    });
    let ours: Duration =
        main().filter(|row| row.against.is_some()).map(|row| row.total.median).sum();
    let theirs: Duration = main().filter_map(|row| row.against).sum();
    let [against, ratio] = if theirs.is_zero() {
        Default::default()
    } else {
        [duration(theirs), ratio(ours.div_duration_f64(theirs))]
    };
    let memory = memory(main().filter_map(|row| row.peak_bytes).max());
    ["total".to_owned(), parse, part1, part2, total, memory, against, ratio]
}

/// A solver of both parts has all its time under the first.
fn summaries(row: &Row) -> [Option<Summary>; 4] {
    [
        Some(row.parse),
        row.parts[0],
        row.parts[1].filter(|part| !part.median.is_zero()),
        Some(row.total),
    ]
}

fn memory(bytes: Option<u64>) -> String {
    bytes.map(|bytes| format!("{:.1} MB", bytes as f64 / 1e6)).unwrap_or_default()
}

fn with_spread(Summary { median, spread }: Summary) -> String {
    let percent = format!("±{}%", spread.as_nanos() * 100 / median.as_nanos().max(1));
    format!("{} {percent:>4}", duration(median))
}

fn ratio(ratio: f64) -> String {
    format!("{ratio:.2}")
}
