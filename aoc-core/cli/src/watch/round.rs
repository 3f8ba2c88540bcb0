//! The runs that follow a save: the examples, and then the input.

use std::time::Duration;

use crate::date::Date;
use crate::files::Project;
use crate::json::ListRow;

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
    pub fn flags(&self) -> Vec<String> {
        let timeout = self.timeout.map(|limit| format!("--timeout={}", limit.as_secs_f64()));
        self.is_example.then(|| "--example".to_owned()).into_iter().chain(timeout).collect()
    }
}

/// `solvers` are those of the day, and `part` is the one that is watched, if only one is.
pub(crate) fn steps(
    project: &Project,
    solvers: &[ListRow],
    part: Option<u8>,
    timeout: Option<Duration>,
) -> Vec<Step> {
    let date = solvers[0].date();
    let input = project.preferred(date);
    let real = Step { date, part, is_example: false, inputs: vec![input.name], timeout };
    let file = project.example(date, "example");
    let file = file.text.is_ok().then_some(file.name);
    on_examples(&real, solvers, file).into_iter().chain([real]).collect()
}

/// A part runs on the examples that it declares. Until the day declares any, its example `file` is tried briefly.
fn on_examples(real: &Step, solvers: &[ListRow], file: Option<String>) -> Option<Step> {
    let declaring = Vec::from_iter(solvers.iter().filter(|solver| !solver.examples.is_empty()));
    if declaring.is_empty() {
        let brief = real.timeout.map_or(UNDECLARED_LIMIT, |limit| limit.min(UNDECLARED_LIMIT));
        return Some(Step { is_example: true, inputs: vec![file?], timeout: Some(brief), ..*real });
    }
    let is_watched = |solver: &&ListRow| real.part.is_none_or(|part| part == solver.part);
    let watched = Vec::from_iter(declaring.into_iter().filter(is_watched));
    let examples = watched.iter().flat_map(|solver| &solver.examples);
    let mut inputs = Vec::from_iter(examples.map(|example| example.input.clone()));
    inputs.dedup();
    let part = match watched[..] {
        [] => return None,
        [only] => Some(only.part),
        _ => None,
    };
    Some(Step { part, is_example: true, inputs, ..*real })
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
        let solvers = [1, 2].map(|part| {
            let example = serde_json::json!({"input": "e", "answer": "5"});
            let examples = Vec::from_iter(declares[part - 1].then_some(example));
            let row = serde_json::json!({"year": 2030, "day": 1, "part": part, "file": "", "line": 1, "inputs": [], "pictures": [], "examples": examples});
            serde_json::from_value::<ListRow>(row).unwrap()
        });
        let date = Date { year: 2030, day: 1 };
        let real = Step { date, part, is_example: false, inputs: Vec::new(), timeout: None };
        let file = has_file.then(|| "e".to_owned());
        on_examples(&real, &solvers, file).map(|step| (step.part, step.timeout))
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
