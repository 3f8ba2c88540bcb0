//! The answer that is to be sent: where it comes from, and what speaks against it.

use std::path::Path;

use crate::date::Date;
use crate::files::{AnswerFile, InputFile, Kind, Project};
use crate::project::program::{Program, Refusal, Row, Solver};
use crate::{Error, Result};

pub(crate) struct Candidate {
    pub date: Date,
    pub part: u8,
    pub answer: String,
    /// That star is claimed, not solved.
    pub is_last_star: bool,
    /// What the project itself has against the answer.
    pub(super) objection: Option<String>,
}

/// Why a solver gave nothing to send.
pub(crate) enum Unanswered {
    FailsExample,
    /// The program has said how.
    FailsInput,
    Refused(Refusal),
}

impl Candidate {
    /// The answer that is `given`, or else the solver's for the personal input, once it has passed its examples.
    /// `solvers` are the program's, and `on_run` is told the input's name.
    pub fn find(
        project: &Project,
        program: &Program,
        solvers: &[Solver],
        (date, part): (Date, u8),
        given: Option<&str>,
        on_run: impl FnOnce(&str),
    ) -> Result<Self, Unanswered> {
        let main = |part| solvers.iter().find(|solver| solver.is_main_of(date, part));
        let is_last_star =
            date.is_last() && part == 2 && (date.year <= 2025 || main(part).is_none());
        if is_last_star {
            let answer = given.unwrap_or("0").trim().to_owned();
            return Ok(Self { date, part, answer, is_last_star, objection: None });
        }

        let which = [date.year.into(), date.day.into(), part.into()];
        let mut examples = Vec::new();
        // With no solver to run, the program says which there are.
        if given.is_none() || main(part).is_some() {
            examples = program.plan(project, &which, &["--example"])?;
            examples.retain(|example| example.expected.is_some());
        }
        let (answer, original) = match given {
            Some(answer) => (answer.to_owned(), None),
            None => {
                let input = project.required_personal(date);
                let text = input.text?;
                if !examples.is_empty()
                    && !program.run_examples(project, &which)?.iter().all(Row::is_right)
                {
                    return Err(Unanswered::FailsExample);
                }
                on_run(&input.name);
                let mut rows = program.run(project, &which)?.into_iter();
                let answer = rows.find(|row| row.is_on(Kind::Personal)).and_then(|row| row.answer);
                (
                    answer.ok_or(Unanswered::FailsInput)?,
                    original_of(&text, project, date, &examples),
                )
            }
        };
        let answer = answer.trim().to_owned();
        let first = if part == 2 { first_answer(project, date, main(1))? } else { None };
        let objection = objection(&answer, original, &examples, first.as_deref());
        Ok(Self { date, part, answer, is_last_star, objection })
    }
}

pub(super) const SAME_AS_PART_ONE: &str = "it is part 1's answer";

fn objection(
    answer: &str,
    original: Option<String>,
    examples: &[Row],
    first_answer: Option<&str>,
) -> Option<String> {
    let mut expected = examples.iter().filter_map(|example| example.expected.as_deref());
    Some(match original {
        _ if answer.is_empty() => "it is empty".to_owned(),
        _ if answer.contains(['\n', '\r']) => {
            "it has several lines. If it is a drawing, give its letters as ANSWER, or return `read_letters` of it".to_owned()
        }
        Some(original) => format!("your input is a copy of {original}"),
        _ if expected.any(|expected| expected.trim() == answer) => "it is an example's answer".to_owned(),
        _ if first_answer == Some(answer) => SAME_AS_PART_ONE.to_owned(),
        _ => return None,
    })
}

/// The example or stock input of which the personal input's `text` is a mere copy.
fn original_of(text: &str, project: &Project, date: Date, examples: &[Row]) -> Option<String> {
    let declared = examples.iter().map(|row| InputFile::at(Kind::Example, Path::new(&row.input)));
    let mut others = declared.chain([project.example(date, "example")]).chain(project.stock(date));
    others
        .find(|other| other.text.as_deref().is_ok_and(|other| other == text))
        .map(|other| other.name)
}

/// Part 1's recorded answer for the personal input.
fn first_answer(project: &Project, date: Date, solver: Option<&Solver>) -> Result<Option<String>> {
    let answers = AnswerFile::of(&project.inputs)?;
    let listed = answers.find(date.year, &date.stem()).and_then(|entry| entry.answer(1));
    let in_attribute = || solver.filter(|_| project.stock(date).is_none())?.answer.as_deref();
    Ok(listed.or_else(in_attribute).map(str::to_owned))
}

impl From<Refusal> for Unanswered {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Error> for Unanswered {
    fn from(error: Error) -> Self {
        Self::Refused(error.into())
    }
}
