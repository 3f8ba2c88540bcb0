//! The outcomes of `run` and `check`, printed as they come.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::Result;
use crate::files::{InputFile, Kind};
use crate::json::RunRow;
use crate::output::table::{Align, Cell, Table};
use crate::output::terminal::{self, BAD, BOLD, CAUTION, DIM, GOOD, PLAIN, duration};
use crate::plan::{Case, Job};
use crate::runner::{Outcome, Runner, Status};

/// Runs the jobs and prints a row or a JSON line for each part. Tells whether all went well.
pub(crate) fn run_and_print(runner: &mut Runner, jobs: &[Job], json: bool) -> Result<bool> {
    // On a single day the worker keeps in step, so that what a solver prints stays beside its row.
    let date = |job: &Job| job.cases.first().map(|case| case.part.origin.date);
    if jobs.first().map(date) != jobs.last().map(date) {
        runner.queue(jobs);
    }
    let table = (!json).then(|| table_for(jobs));
    table.iter().try_for_each(Table::print_headings)?;
    let mut totals = Totals::default();
    let year = |job: &Job| date(job).map_or(0, |date| date.year);
    for season in jobs.chunk_by(|a, b| year(a) == year(b)) {
        let mut subtotals = Totals::default();
        for job in season {
            print_job(runner, job, table.as_ref(), |outcome| {
                totals.add(outcome);
                subtotals.add(outcome);
            })?;
        }
        if let Some(table) = table.as_ref().filter(|_| season.len() < jobs.len()) {
            table.print_row(&subtotals.row(&year(&season[0]).to_string()))?;
            table.print_row(&[])?;
        }
    }
    if let Some(table) = &table {
        table.print_row(&totals.row("total"))?;
    }
    Ok(!totals.statuses.keys().any(|status| status.is_failure()))
}

/// Without a `table`, as JSON.
fn print_job(
    runner: &mut Runner,
    job: &Job,
    table: Option<&Table>,
    mut count: impl FnMut(&Outcome),
) -> Result<()> {
    let (mut printed, mut faults) = (Ok(()), Vec::new());
    runner.run_each(job, |outcome| {
        count(&outcome);
        let row = match table {
            Some(table) => table.print_row(&row(&job.input, &outcome)),
            None => print_json(&job.input, &outcome),
        };
        printed = printed.clone().and(row);
        // Parts that share an input share its failure, which is said once.
        if let Some(fault) = outcome.fault().filter(|fault| !faults.contains(&fault.message)) {
            faults.push(fault.message.clone());
            let message = format!("{}: {}", outcome.case.part, fault.message);
            if outcome.status().is_failure() {
                terminal::error(message)
            } else {
                terminal::note(message)
            }
        }
    });
    printed
}

/// The answer comes last, as it is the one column whose width is not known in advance.
fn table_for(jobs: &[Job]) -> Table {
    use Align::{Left, Right};
    let mut table = Table::new([
        ("puzzle", Left),
        ("part", Left),
        ("input", Left),
        ("  parse", Right),
        ("  solve", Right),
        ("verdict", Left),
        ("answer", Left),
    ]);
    for job in jobs {
        for case in &job.cases {
            let mut widest = subject(&job.input, case);
            widest.extend(
                ["", "", if case.expected.is_some() { "timeout" } else { "unchecked" }]
                    .map(Cell::from),
            );
            table.fit(&widest);
        }
    }
    table
}

fn subject(input: &InputFile, case: &Case) -> Vec<Cell> {
    let part = case.part;
    let number = [part.part.to_string(), part.variant.unwrap_or_default().to_owned()].join(" ");
    vec![part.origin.date.to_string().into(), number.trim_end().into(), input_cell(input)]
}

fn input_cell(input: &InputFile) -> Cell {
    match input.kind {
        Kind::Stock => Cell::styled(format!("{} (stock)", input.name), CAUTION),
        _ => Cell::styled(&input.name, DIM),
    }
}

fn row(input: &InputFile, outcome: &Outcome) -> Vec<Cell> {
    let (attempt, status) = (&outcome.attempt, outcome.status());
    let time =
        |time: Duration| Cell::from(if time.is_zero() { String::new() } else { duration(time) });
    let mut answer = outcome.answer().unwrap_or_default().to_owned();
    if let (Status::Wrong, Some(expected)) = (status, &outcome.case.expected) {
        let gap = if answer.contains('\n') || expected.contains('\n') { "\n" } else { " " };
        answer = format!("{answer}{gap}(expected{gap}{expected})");
    }
    let verdict_style = match status {
        Status::Right => GOOD,
        Status::Unchecked => PLAIN,
        _ => BAD,
    };
    let mut row = subject(input, &outcome.case);
    row.extend([
        time(attempt.own_parse()),
        time(attempt.solve),
        Cell::styled(status.name(), verdict_style),
        Cell::styled(answer, BOLD),
    ]);
    row
}

fn print_json(input: &InputFile, outcome: &Outcome) -> Result<()> {
    let part = outcome.case.part;
    terminal::json(&RunRow {
        year: part.origin.date.year,
        day: part.origin.date.day,
        part: part.part,
        variant: part.variant.map(str::to_owned),
        input: input.name.clone(),
        input_kind: input.kind,
        answer: outcome.answer().map(str::to_owned),
        expected: outcome.case.expected.clone(),
        status: outcome.status(),
        error: outcome.fault().map(|fault| fault.message.clone()),
        over_limit: outcome.fault().is_some_and(|fault| fault.is_over_limit),
        parse_ns: outcome.attempt.parse.as_nanos(),
        solve_ns: outcome.attempt.solve.as_nanos(),
    })
}

#[derive(Default)]
struct Totals {
    parse: Duration,
    solve: Duration,
    statuses: BTreeMap<Status, usize>,
}

impl Totals {
    fn add(&mut self, outcome: &Outcome) {
        self.parse += outcome.attempt.own_parse();
        self.solve += outcome.attempt.solve;
        *self.statuses.entry(outcome.status()).or_default() += 1;
    }

    fn row(&self, label: &str) -> Vec<Cell> {
        let counts: Vec<String> = self
            .statuses
            .iter()
            .map(|(status, &count)| match status {
                Status::Right | Status::Wrong | Status::Unchecked => {
                    format!("{count} {}", status.name())
                }
                Status::Error | Status::Panic | Status::Timeout => {
                    terminal::count(count, &status.name())
                }
            })
            .collect();
        let summary = format!("{} in {}", counts.join(", "), duration(self.parse + self.solve));
        let cells = [
            label.to_owned(),
            String::new(),
            String::new(),
            duration(self.parse),
            duration(self.solve),
            summary,
        ];
        cells.map(|text| Cell::styled(text, BOLD)).into()
    }
}
