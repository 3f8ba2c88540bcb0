//! `aoc list`.

use super::context::{Context, Exit, Failure};
use super::flags::Which;
use crate::files::Kind;
use crate::json::{ListRow, ListedExample};
use crate::output::table::{Align, Cell, Table};
use crate::output::terminal::{self, DIM};
use crate::plan::Day;
use crate::registry::Part;

/// List the solvers, with their recorded answers, inputs and source files
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    which: Which,
    /// Print one JSON object for each solver, variants included
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let selection = args.which.selection()?;
    if !args.json {
        context.warn_of_unlisted_days();
    } else if context.registry.parts.is_empty() {
        // To a program that asks, no solvers are an answer like any other.
        return Ok(());
    }
    let mut solvers = Vec::new();
    let mut is_well = true;
    for day in Day::group(&context.all_parts(selection)?) {
        if let Err(conflict) = context.registry.check(day.date) {
            terminal::error(conflict);
            is_well = false;
        }
        solvers.extend(rows_of(context, &day));
    }
    match args.json {
        true => solvers.iter().try_for_each(terminal::json)?,
        false => print_table(&solvers)?,
    }
    Failure::unless(is_well)
}

fn rows_of(context: &Context, day: &Day) -> Vec<ListRow> {
    let date = day.date;
    let files = [context.project.personal(date), context.project.stock(date)];
    let inputs = Vec::from_iter(files.iter().flatten().map(|file| file.kind.name().to_owned()));
    let pictures = Vec::from_iter(context.registry.shows_of(date).map(|show| show.name.to_owned()));
    let row = |&part: &&'static Part| ListRow {
        year: date.year,
        day: date.day,
        part: part.part,
        variant: part.variant.map(str::to_owned),
        answer: part.answer.map(str::to_owned),
        file: part.origin.file.to_owned(),
        line: part.origin.line,
        inputs: inputs.clone(),
        pictures: pictures.clone(),
        examples: examples_of(context, part),
        shipped: context.registry.is_shipped(part),
    };
    day.parts.iter().map(row).collect()
}

fn examples_of(context: &Context, part: &'static Part) -> Vec<ListedExample> {
    let listed = part.examples.iter().enumerate().filter_map(|(index, example)| {
        let answer = example.answer?.to_owned();
        Some(ListedExample { input: context.planner().example(part, index).input.name, answer })
    });
    listed.collect()
}

fn print_table(solvers: &[ListRow]) -> crate::Result<()> {
    let mut rows = Vec::new();
    for season in solvers.chunk_by(|a, b| a.year == b.year) {
        if !rows.is_empty() {
            rows.push(Vec::new());
        }
        for day in season.chunk_by(|a, b| a.day == b.day) {
            let parts = day.chunk_by(|a, b| a.part == b.part).enumerate();
            rows.extend(parts.map(|(index, solvers)| cells(solvers, index == 0)));
        }
    }
    let headings = ["puzzle", "part", "answer", "input", "variants", "pictures", "source"];
    Table::new(headings.map(|heading| (heading, Align::Left))).print(&rows)
}

/// `solvers` are one part's main solver and then its variants. The pictures belong to the day, and stand on its first row.
fn cells(solvers: &[ListRow], is_first_of_day: bool) -> Vec<Cell> {
    let main = &solvers[0];
    let variants = Vec::from_iter(solvers.iter().filter_map(|solver| solver.variant.as_deref()));
    // With both there, the answer could be taken for the personal input's.
    let is_ambiguous = main.inputs == [Kind::Personal.name(), Kind::Stock.name()];
    let answer = match &main.answer {
        Some(answer) if is_ambiguous => format!("{answer} (stock)"),
        Some(answer) => answer.clone(),
        None => "-".to_owned(),
    };
    vec![
        main.date().to_string().into(),
        main.part.to_string().into(),
        answer.into(),
        if main.inputs.is_empty() { "missing".into() } else { main.inputs.join(", ").into() },
        variants.join(", ").into(),
        if is_first_of_day { main.pictures.join(", ").into() } else { "".into() },
        Cell::styled(format!("{}:{}", main.file, main.line), DIM),
    ]
}
