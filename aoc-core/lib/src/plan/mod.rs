//! Which input a part runs on, and which recorded answer holds for it there.

mod job;

use std::cell::OnceCell;
use std::path::Path;

pub use job::{Case, Job, check_names, check_settings, same_answer};

use crate::date::Date;
use crate::files::{AnswerFile, InputFile, Kind, Project, Recorded, file_in, is_same_file, shown};
use crate::registry::{Part, Registry, Sample, Values};
use crate::{Error, Result};

/// Some parts of one day.
#[derive(Clone)]
pub struct Day {
    pub date: Date,
    pub parts: Vec<&'static Part>,
}

impl Day {
    /// `parts` are in the registry's order.
    pub fn group(parts: &[&'static Part]) -> Vec<Self> {
        let days = parts.chunk_by(|a, b| a.origin.date == b.origin.date);
        days.map(|parts| Self { date: parts[0].origin.date, parts: parts.to_vec() }).collect()
    }
}

pub struct Planner<'a> {
    pub project: &'a Project,
    pub registry: &'static Registry,
    /// Read once for all the days that are planned.
    personal_answers: OnceCell<Result<AnswerFile>>,
}

impl<'a> Planner<'a> {
    pub fn new(project: &'a Project, registry: &'static Registry) -> Self {
        Self { project, registry, personal_answers: OnceCell::new() }
    }

    /// The personal input if there is one, else the stock input.
    pub fn preferred(&self, day: &Day) -> Result<Job> {
        match self.project.personal(day.date) {
            Some(input) => self.on_personal(day, input),
            None => Ok(self.attributes(day)),
        }
    }

    /// The personal input and no other.
    pub fn personal(&self, day: &Day) -> Result<Job> {
        self.on_personal(day, self.project.required_personal(day.date))
    }

    /// The input that the attributes' answers belong to.
    pub fn attributes(&self, day: &Day) -> Job {
        let input = self
            .project
            .stock(day.date)
            .unwrap_or_else(|| self.project.required_personal(day.date));
        let cases = day
            .parts
            .iter()
            .map(|&part| Case::new(part, &Values::new(), self.registry.main_of(part).answer));
        Job { input, cases: cases.collect() }
    }

    fn on_personal(&self, day: &Day, input: InputFile) -> Result<Job> {
        let answers = self.personal_answers.get_or_init(|| AnswerFile::of(&self.project.inputs));
        let answers = answers.as_ref().map_err(Error::clone)?;
        let recorded = answers.find(day.date.year, &day.date.stem());
        let mut job = self.recorded(day, input, answers, recorded)?;
        if self.project.stock(day.date).is_none() {
            for (case, mut own) in job.cases.iter_mut().zip(self.attributes(day).cases) {
                own.override_values(&case.values);
                case.expected = case.expected.take().or(own.expected);
            }
        }
        Ok(job)
    }

    /// Any file. One that lies in an input set is run with the set's values and checked against its answers.
    pub fn file(&self, day: &Day, path: &Path) -> Result<Job> {
        if is_same_file(path, &self.project.personal_path(day.date)) {
            return self.on_personal(day, InputFile::at(Kind::Personal, path));
        }
        if is_same_file(path, &file_in(&self.project.data(), day.date.year, &day.date.stem())) {
            return Ok(Job { input: InputFile::at(Kind::Stock, path), ..self.attributes(day) });
        }
        let input = InputFile::at(Kind::Other, path);
        let Some((folder, stem)) = day.date.folder_and_stem(path) else {
            return Ok(unchecked(day, input, &Values::new()));
        };
        let answers = AnswerFile::of(folder)?;
        self.recorded(day, input, &answers, answers.find(day.date.year, stem))
    }

    /// The examples that the attributes declare, or only those on the file called `name`.
    pub fn examples(&self, day: &Day, name: Option<&str>) -> Vec<Job> {
        let mut jobs = self.declared_examples(day, name);
        jobs.iter_mut().for_each(|job| job.cases.retain(|case| case.expected.is_some()));
        jobs.retain(|job| !job.cases.is_empty());
        jobs
    }

    /// With the halves of paired examples that have no answer.
    fn declared_examples(&self, day: &Day, name: Option<&str>) -> Vec<Job> {
        let mut jobs: Vec<Job> = Vec::new();
        for &part in &day.parts {
            for (index, example) in self.registry.main_of(part).examples.iter().enumerate() {
                if name
                    .is_none_or(|name| matches!(example.sample, Sample::File(file) if file == name))
                {
                    let job = self.example(part, index);
                    match jobs.iter_mut().find(|earlier| earlier.input.name == job.input.name) {
                        Some(earlier) => earlier.cases.extend(job.cases),
                        None => jobs.push(job),
                    }
                }
            }
        }
        jobs
    }

    /// [`Self::examples`], and for parts that declare none, the example's file with no answer to check.
    pub fn examples_declared_or_not(&self, day: &Day, name: Option<&str>) -> Vec<Job> {
        let mut jobs = self.declared_examples(day, name);
        let is_covered = |part: &&Part| {
            jobs.iter().flat_map(|job| &job.cases).any(|case| std::ptr::eq(case.part, *part))
        };
        let others = Day {
            date: day.date,
            parts: day.parts.iter().copied().filter(|part| !is_covered(part)).collect(),
        };
        let input = self.project.example(day.date, name.unwrap_or("example"));
        if !others.parts.is_empty() && (jobs.is_empty() || input.text.is_ok()) {
            jobs.push(unchecked(&others, input, &Values::new()));
        }
        jobs
    }

    /// One of the main solver's examples.
    pub fn example(&self, part: &'static Part, index: usize) -> Job {
        let example = &self.registry.main_of(part).examples[index];
        let input = match example.sample {
            Sample::File(name) => self.project.example(part.origin.date, name),
            _ => InputFile::from_reader(
                Kind::Example,
                match self.registry.main_of(part).is_paired {
                    true => format!("example {}", index + 1),
                    false => format!("part {} example {}", part.part, index + 1),
                },
                example.sample.text().unwrap_or_default().as_bytes(),
            ),
        };
        let values =
            example.with.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        let case =
            Case { may_fail: example.answer.is_none(), ..Case::new(part, &values, example.answer) };
        Job { input, cases: vec![case] }
    }

    /// Every answer in `folder`'s `answers.toml` that one of `parts` can check, and a count of the others.
    pub fn input_set(&self, folder: &Path, parts: &[&'static Part]) -> Result<(Vec<Job>, usize)> {
        let answers = AnswerFile::of(folder)?;
        let (mut jobs, mut unsolved) = (Vec::new(), 0);
        for entry in &answers.entries {
            let is_recorded =
                |part: &&Part| part.origin.date == entry.date && entry.answer(part.part).is_some();
            let day = Day {
                date: entry.date,
                parts: parts.iter().copied().filter(is_recorded).collect(),
            };
            unsolved += (1..=2).filter_map(|part| entry.answer(part)).count() - day.parts.len();
            if day.parts.is_empty() {
                continue;
            }
            let input = match folder == self.project.inputs && entry.stem == day.date.stem() {
                true => self.project.required_personal(day.date),
                false => InputFile::at(Kind::Other, &file_in(folder, entry.date.year, &entry.stem)),
            };
            jobs.push(self.recorded(&day, input, &answers, Some(entry))?);
        }
        Ok((jobs, unsolved))
    }

    fn recorded(
        &self,
        day: &Day,
        input: InputFile,
        answers: &AnswerFile,
        entry: Option<&Recorded>,
    ) -> Result<Job> {
        let Some(entry) = entry else { return Ok(unchecked(day, input, &Values::new())) };
        // With a part still unsolved, a name that nothing takes may be that part's.
        let is_solved =
            |part| entry.answer(part).is_none() || self.registry.main(day.date, part).is_some();
        if (1..=2).all(is_solved) {
            check_names(&entry.with, &Vec::from_iter(self.registry.parts_of(day.date))).map_err(
                |error| {
                    Error::new(format_args!(
                        "{}, [{}.{}]: {error}",
                        shown(&answers.path),
                        day.date.year,
                        entry.stem
                    ))
                },
            )?;
        }
        let cases =
            day.parts.iter().map(|&part| Case::new(part, &entry.with, entry.answer(part.part)));
        Ok(Job { input, cases: cases.collect() })
    }
}

/// An input that has no recorded answers.
pub fn unchecked(day: &Day, input: InputFile, values: &Values) -> Job {
    Job { input, cases: day.parts.iter().map(|&part| Case::new(part, values, None)).collect() }
}
