//! `aoc list`.

use serde::Serialize;

use super::context::{Context, Exit, Failure};
use super::unlisted;
use super::which::Which;
use crate::files::Kind;
use crate::output::table::{Align, Cell, Table};
use crate::output::terminal::{self, DIM};
use crate::plan::Day;
use crate::registry::Part;

/// List the registered puzzles, with their variants, recorded answers, pictures, source and inputs
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    which: Which,
    /// Print one JSON object for each solver, variants included
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    year: u16,
    day: u8,
    part: u8,
    variant: Option<&'a str>,
    answer: Option<&'a str>,
    file: &'a str,
    line: u32,
    inputs: &'a [&'a str],
    pictures: &'a [&'a str],
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    unlisted::warn(context);
    let (mut rows, mut last_year, mut exit) = (Vec::new(), None, Ok(()));
    for Day { date, parts } in Day::group(&args.which.selection()?.all_parts(context.registry)?) {
        if let Err(conflict) = context.registry.check(date) {
            terminal::error(conflict);
            exit = Err(Failure::Reported);
        }
        let files = [context.project.personal(date), context.project.stock(date)];
        let inputs: Vec<&str> = files.into_iter().flatten().map(|file| file.kind.name()).collect();
        let pictures: Vec<&str> = context.registry.shows_of(date).map(|show| show.name).collect();
        if !args.json {
            if last_year.replace(date.year).is_some_and(|year| year != date.year) {
                rows.push(Vec::new());
            }
            // They belong to the day, so they stand on its first row.
            let mut pictures = pictures.join(", ");
            rows.extend(
                parts
                    .chunk_by(|a, b| a.part == b.part)
                    .map(|solvers| row(solvers, &inputs, &std::mem::take(&mut pictures))),
            );
            continue;
        }
        for &Part { part, variant, answer, ref origin, .. } in parts {
            let (file, line) = (origin.file, origin.line);
            terminal::json(&Line {
                year: date.year,
                day: date.day,
                part,
                variant,
                answer,
                file,
                line,
                inputs: &inputs,
                pictures: &pictures,
            })?;
        }
    }
    if !args.json {
        Table::new(
            ["puzzle", "part", "answer", "input", "variants", "pictures", "source"]
                .map(|heading| (heading, Align::Left)),
        )
        .print(&rows)?;
    }
    exit
}

/// `solvers` are one part's main solver and then its variants.
fn row(solvers: &[&Part], inputs: &[&str], pictures: &str) -> Vec<Cell> {
    let main = solvers[0];
    let variants: Vec<&str> = solvers.iter().filter_map(|solver| solver.variant).collect();
    // With both there, the answer could be taken for the personal input's.
    let is_ambiguous = inputs == [Kind::Personal.name(), Kind::Stock.name()];
    let answer = main.answer.map_or("-".to_owned(), |answer| {
        format!("{answer}{}", if is_ambiguous { " (stock)" } else { "" })
    });
    vec![
        main.origin.date.to_string().into(),
        main.part.to_string().into(),
        answer.into(),
        if inputs.is_empty() { "missing".into() } else { inputs.join(", ").into() },
        variants.join(", ").into(),
        pictures.into(),
        Cell::styled(main.origin.to_string(), DIM),
    ]
}
