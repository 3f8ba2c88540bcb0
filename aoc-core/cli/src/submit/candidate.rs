//! The answer that is to be sent: where it comes from, and what speaks against it.

use std::path::Path;

use super::form;
use crate::date::Date;
use crate::files::{AnswerFile, InputFile, Kind, Project};
use crate::json::{ListRow, ListedExample};
use crate::project::program::{Program, Refusal};
use crate::selection::Selection;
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
    NoSolver,
    /// Of these two, the program has said how.
    FailsExample,
    FailsInput,
    Refused(Refusal),
}

impl Candidate {
    /// The answer that is `given`, or else the solver's for the personal input, once it has passed its examples.
    /// `solvers` are the program's, each main one before its variants, and `on_run` is told the input's name.
    pub fn find(
        project: &Project,
        program: &Program,
        solvers: &[ListRow],
        (date, part): (Date, u8),
        given: Option<&str>,
        on_run: impl FnOnce(&str),
    ) -> Result<Self, Unanswered> {
        let main =
            |part| solvers.iter().find(|solver| (solver.date(), solver.part) == (date, part));
        let is_last_star =
            date.is_last() && part == 2 && (date.year <= 2025 || main(part).is_none());
        if is_last_star {
            let answer = given.unwrap_or("0").trim().to_owned();
            return Ok(Self { date, part, answer, is_last_star, objection: None });
        }

        let which = Selection::of(date, Some(part));
        let examples = main(part).map_or(&[][..], |solver| &solver.examples);
        let (answer, original) = match given {
            Some(answer) => (answer.to_owned(), None),
            None if main(part).is_none() => return Err(Unanswered::NoSolver),
            None => {
                let input = project.required_personal(date);
                let text = input.text?;
                let flags = ["--example".to_owned()];
                let run_examples = |is_silent: bool| -> Result<bool> {
                    Ok(program.start(project, which, &flags, is_silent)?.wait()?.success())
                };
                if !examples.is_empty() && !run_examples(true)? {
                    // Again, so that the user sees how.
                    run_examples(false)?;
                    return Err(Unanswered::FailsExample);
                }
                on_run(&input.name);
                let mut rows = program.run(project, which)?.into_iter();
                let answer =
                    rows.find(|row| row.input_kind == Kind::Personal).and_then(|row| row.answer);
                (answer.ok_or(Unanswered::FailsInput)?, original_of(&text, project, date, examples))
            }
        };
        let answer = answer.trim().to_owned();
        let first = if part == 2 { first_answer(project, date, main(1))? } else { None };
        let objection = objection(date, &answer, original, examples, first.as_deref());
        Ok(Self { date, part, answer, is_last_star, objection })
    }
}

pub(super) const SAME_AS_PART_ONE: &str = "it is part 1's answer";

fn objection(
    date: Date,
    answer: &str,
    original: Option<String>,
    examples: &[ListedExample],
    first_answer: Option<&str>,
) -> Option<String> {
    let mut expected = examples.iter().map(|example| &example.answer);
    let has_commas = expected.clone().any(|expected| expected.contains(','));
    Some(match original {
        _ if answer.is_empty() => "it is empty".to_owned(),
        _ if answer.contains(['\n', '\r']) => {
            "it has several lines. If it is a drawing, give its letters as ANSWER, or return `read_letters` of it".to_owned()
        }
        Some(original) => format!("your input is a copy of {original}"),
        _ if expected.any(|expected| expected.trim() == answer) => "it is an example's answer".to_owned(),
        _ if first_answer == Some(answer) => SAME_AS_PART_ONE.to_owned(),
        _ => form::fault(answer, date, has_commas)?,
    })
}

/// The example or stock input of which the personal input's `text` is a mere copy.
fn original_of(
    text: &str,
    project: &Project,
    date: Date,
    examples: &[ListedExample],
) -> Option<String> {
    let declared = examples.iter().map(|row| InputFile::at(Kind::Example, Path::new(&row.input)));
    let mut others = declared.chain([project.example(date, "example")]).chain(project.stock(date));
    others
        .find(|other| other.text.as_deref().is_ok_and(|other| other == text))
        .map(|other| other.name)
}

/// Part 1's recorded answer for the personal input.
fn first_answer(project: &Project, date: Date, solver: Option<&ListRow>) -> Result<Option<String>> {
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
