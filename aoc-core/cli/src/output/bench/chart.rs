//! The times as an SVG chart on a log scale.
//!
//! Its text is dates, numbers and variants' names, which are letters, digits, `-` and `_`: none needs escaping.

use std::time::Duration;

use super::row::Row;
use crate::output::terminal::duration;

const PLOT_WIDTH: f64 = 520.0;
const TOP: usize = 64;
const ROW_HEIGHT: usize = 20;
const OURS: &str = "#1b7f5c";
const VARIANT: &str = "#8fc9b4";
const SAVED: &str = "#d9480f";

pub(crate) fn svg(rows: &[Row]) -> String {
    let log = |time: Duration| (time.as_nanos().max(1) as f64).log10();
    let logs =
        || rows.iter().flat_map(|row| [Some(row.total.median), row.against]).flatten().map(log);
    let lowest = (logs().fold(f64::MAX, f64::min) - 0.1).floor().max(0.0);
    let highest = logs().fold(lowest + 1.0, f64::max).ceil();
    let left =
        24.0 + 7.0 * rows.iter().map(|row| row.label().len()).max().unwrap_or_default() as f64;
    let x = |time: Duration| left + PLOT_WIDTH * (log(time) - lowest) / (highest - lowest);
    let (right, bottom) = (left + PLOT_WIDTH, TOP + ROW_HEIGHT * rows.len());
    let (width, height) = (right + 80.0, bottom + 32);

    let mut shapes = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">"#
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        format!(
            r#"<text x="{left}" y="26" font-size="15" font-weight="bold">Median run time, parse and both parts (log scale)</text>"#
        ),
    ];
    if rows.iter().any(|row| row.against.is_some()) {
        shapes.push(format!(r#"<circle cx="{}" cy="44" r="4" fill="{SAVED}"/><text x="{}" y="48">the saved run</text>"#, left + 4.0, left + 14.0));
    }
    for power in lowest as u32..=highest as u32 {
        let time = Duration::from_nanos(10_u64.saturating_pow(power));
        let x = x(time);
        shapes.push(format!(r##"<path d="M{x:.1} {TOP}V{bottom}" stroke="#ddd"/><text x="{x:.1}" y="{}" text-anchor="middle">{time:?}</text>"##, bottom + 18));
    }
    for (index, row) in rows.iter().enumerate() {
        let middle = TOP + ROW_HEIGHT * index + ROW_HEIGHT / 2;
        let (time, baseline) = (row.total.median, middle + 4);
        let colour = if row.variant.is_some() { VARIANT } else { OURS };
        shapes.push(format!(
            r#"<text x="{}" y="{baseline}" text-anchor="end">{}</text>"#,
            left - 8.0,
            row.label()
        ));
        shapes.push(format!(
            r#"<rect x="{left}" y="{}" width="{:.1}" height="12" fill="{colour}"/>"#,
            middle - 6,
            x(time) - left
        ));
        shapes.push(format!(
            r#"<text x="{}" y="{baseline}" text-anchor="end">{}</text>"#,
            right + 68.0,
            duration(time)
        ));
        shapes.extend(row.against.map(|saved| {
            format!(
                r#"<circle cx="{:.1}" cy="{middle}" r="4" fill="{SAVED}" stroke="white"/>"#,
                x(saved)
            )
        }));
    }
    shapes.join("\n") + "\n</svg>\n"
}
