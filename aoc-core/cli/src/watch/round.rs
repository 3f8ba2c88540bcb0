//! The runs that follow a save: the examples, and then the input.

use std::time::Duration;

use crate::date::Date;
use crate::files::Project;
use crate::project::program::{Program, Refusal, Row};

/// A part that declares no example was not written for one, and may never end on it.
const UNDECLARED_LIMIT: Duration = Duration::from_secs(1);

/// One call of `run`.
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    pub date: Date,
    /// `None` for all that the day has.
    pub part: Option<u8>,
    pub is_example: bool,
    /// The names of the inputs.
    pub inputs: Vec<String>,
    pub timeout: Option<Duration>,
}

impl Step {
    pub fn which(&self) -> Vec<u32> {
        let numbers = [self.date.year.into(), self.date.day.into()];
        numbers.into_iter().chain(self.part.map(u32::from)).collect()
    }

    pub fn flags(&self) -> Vec<String> {
        let timeout = self.timeout.map(|limit| format!("--timeout={}", limit.as_secs_f64()));
        self.is_example.then(|| "--example".to_owned()).into_iter().chain(timeout).collect()
    }
}

/// `which` is `[YEAR] DAY`, and then `part` if there is one.
pub(crate) fn steps(
    project: &Project,
    program: &Program,
    which: &[u32],
    part: Option<u8>,
    timeout: Option<Duration>,
) -> Result<Vec<Step>, Refusal> {
    let date = program.solvers(project, which)?[0].date();
    let examples = program.plan(project, &[date.year.into(), date.day.into()], &["--example"])?;
    let input = project.personal(date).or_else(|| project.stock(date));
    let input = input.unwrap_or_else(|| project.required_personal(date));
    let real = Step { date, part, is_example: false, inputs: vec![input.name], timeout };
    let has_file = project.example(date, "example").text.is_ok();
    Ok(on_examples(&real, &examples, has_file).into_iter().chain([real]).collect())
}

/// A part runs on the examples that it declares. Until the day declares any, its example file is tried briefly.
fn on_examples(real: &Step, planned: &[Row], has_file: bool) -> Option<Step> {
    let is_declared = |row: &Row| row.expected.is_some();
    let has_declared = planned.iter().any(is_declared);
    let rows = Vec::from_iter(planned.iter().filter(|row| {
        real.part.is_none_or(|part| part == row.part)
            && if has_declared { is_declared(row) } else { has_file }
    }));
    let first = rows.first()?.part;
    let mut inputs = Vec::from_iter(rows.iter().map(|row| row.input.clone()));
    inputs.dedup();
    let brief = real.timeout.map_or(UNDECLARED_LIMIT, |limit| limit.min(UNDECLARED_LIMIT));
    Some(Step {
        date: real.date,
        part: rows.iter().all(|row| row.part == first).then_some(first),
        is_example: true,
        inputs,
        timeout: if has_declared { real.timeout } else { Some(brief) },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The part and the time-out of the examples' run, given which parts declare one.
    fn run_for(
        declares: [bool; 2],
        part: Option<u8>,
        has_file: bool,
    ) -> Option<(Option<u8>, Option<Duration>)> {
        let planned = [1, 2].map(|part| {
            let expected = declares[part - 1].then_some("5");
            let row = serde_json::json!({"year": 2030, "day": 1, "part": part, "input": "e", "input_kind": "example", "expected": expected, "status": "timeout"});
            serde_json::from_value::<Row>(row).unwrap()
        });
        let date = Date { year: 2030, day: 1 };
        let real = Step { date, part, is_example: false, inputs: Vec::new(), timeout: None };
        on_examples(&real, &planned, has_file).map(|step| (step.part, step.timeout))
    }

    #[test]
    fn a_part_never_runs_on_anothers_example_or_for_long_on_an_undeclared_one() {
        assert_eq!(run_for([true, true], None, true), Some((None, None)));
        assert_eq!(run_for([true, true], Some(2), true), Some((Some(2), None)));
        assert_eq!(run_for([true, false], None, true), Some((Some(1), None)));
        assert_eq!(run_for([true, false], Some(2), true), None);
        assert_eq!(run_for([false, false], None, true), Some((None, Some(UNDECLARED_LIMIT))));
        assert_eq!(run_for([false, false], None, false), None);
    }
}
