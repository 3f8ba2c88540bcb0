//! Who is the suspect and who the referee of each part, and which `with` values both use.

use std::path::{Path, PathBuf};

use super::clock::Clock;
use super::input::{Input, SAVED_AS};
use super::program::{Briefing, Place, Program, Typed};
use super::project_solver::{self, ProjectSolver};
use super::referee::{OurSolver, Referee, our_solver};
use super::supply::Supply;
use super::trials::Trials;
use super::verdict::{Diagnosis, judge};
use crate::date::Date;
use crate::files::{AnswerFile, Project};
use crate::json::ListRow;
use crate::plan::{Case, check_names};
use crate::project::program as project;
use crate::registry::{Part, Values};
use crate::storage::save_case;
use crate::{Error, Result, ensure};

/// What the user has asked for.
pub(crate) struct Request<'a> {
    pub project: &'a Project,
    pub date: Date,
    pub part: Option<u8>,
    /// From `--input`, with its path.
    pub input: Option<(&'a Path, Input)>,
    /// From `--with`.
    pub values: Values,
    pub goes_further: bool,
}

/// What the user is told, as soon as it is known.
pub(crate) enum Event<'a> {
    /// The file that a program reads, if it is not standard input, and where it prints each part, if at all.
    Understood {
        reads: Option<&'a str>,
        places: Vec<(u8, Option<&'a Place>)>,
    },
    Judged(&'a Report),
}

pub(crate) struct Report {
    pub part: u8,
    /// Or why it could not be judged.
    pub diagnosis: Result<Diagnosis>,
    /// The file of its case, if it has one.
    pub saved: Option<Result<PathBuf>>,
    pub values: Values,
    pub tries: usize,
    /// Whether one function of a project gives both parts.
    pub is_paired: bool,
}

pub(crate) type Listener<'l> = &'l mut dyn FnMut(Event) -> Result<()>;

impl Request<'_> {
    /// Whether `--input` names a case that an earlier run has saved.
    pub fn is_on_saved_case(&self) -> bool {
        self.input.as_ref().is_some_and(|(_, input)| input.is_saved_case())
    }

    /// Whether the flags go with the puzzle.
    pub fn check(&self, typed: Option<&Typed>) -> Result<()> {
        let Date { year, day } = self.date;
        ensure!(
            typed.is_none_or(|typed| typed.line.is_none()) || self.parts().len() == 1,
            "which part is on that line? Give it after the day, as in `aoc diagnose {year} {day} 2`"
        );
        let ours =
            Vec::from_iter(self.parts().into_iter().filter_map(|it| our_solver(self.date, it)));
        let checked = if ours.is_empty() { Ok(()) } else { check_names(&self.values, &ours) };
        checked.map_err(|error| Error::new(format_args!("for our solver, {error}")))
    }

    /// Nothing tells a typed command any values: they say what it uses.
    pub fn of_program(&self, typed: &Typed, clock: &Clock, tell: Listener) -> Result<()> {
        let ours = [1, 2].map(|part| our_solver(self.date, part));
        let values = [self.values_for(ours[0])?, self.values_for(ours[1])?];
        let referee = |index: usize| ours[index].map(|part| OurSolver::new(part, &values[index]));
        let supply = |index: usize| {
            ours[index].map(|part| Supply::ours(part, self.project)).unwrap_or_default()
        };
        let briefing = Briefing {
            typed,
            date: self.date,
            parts: self.parts(),
            named_input: self.input.as_ref().map(|(_, input)| input.clone()),
            personal_input: Input::personal(self.project, self.date)?,
            referees: [referee(0), referee(1)],
            supply: &supply(0),
        };
        let program = match Program::study(briefing, clock) {
            Ok(program) => program,
            Err(reason) => {
                let report = |part| self.report(part, Err(reason.clone()), Values::new(), clock);
                return self
                    .parts()
                    .into_iter()
                    .try_for_each(|it| tell(Event::Judged(&report(it))));
            }
        };
        let mut places = Vec::new();
        for part in self.parts() {
            match program.parts.iter().find(|(other, _)| *other == part) {
                Some((_, Ok(place))) => places.push((part, Some(place))),
                Some((_, Err(_))) => {}
                None => places.push((part, None)),
            }
        }
        tell(Event::Understood { reads: program.reads.as_deref(), places })?;

        for (done, (part, place)) in program.parts.iter().enumerate() {
            let later = program.parts[done + 1..].iter().filter(|(_, place)| place.is_ok());
            let clock = &clock.share(*part, 1 + later.count());
            let index = usize::from(*part) - 1;
            let diagnosis = place.clone().and_then(|place| {
                let supply = supply(index);
                let referee = referee(index).map(|referee| Box::new(referee) as Box<dyn Referee>);
                let mut trials =
                    Trials::new(Box::new(program.suspect(&place)), referee, &supply, clock);
                program.hand_on_replies(&place, &mut trials);
                judge(&mut trials, program.input.as_ref(), self.goes_further)
            });
            tell(Event::Judged(&self.report(*part, diagnosis, values[index].clone(), clock)))?;
        }
        Ok(())
    }

    /// `solvers` has each part's main solver before its variants. If they `are_ours`, ours are no second opinion.
    pub fn of_project(
        &self,
        program: &project::Program,
        solvers: &[ListRow],
        are_ours: bool,
        clock: &Clock,
        tell: Listener,
    ) -> Result<()> {
        let input = match &self.input {
            Some((_, input)) => Some(input.clone()),
            None => Input::personal(self.project, self.date)?,
        };
        let mut solvers = Vec::from_iter(solvers.iter().filter(|it| it.date() == self.date));
        // Both parts of a pair come from one attribute.
        let mains = solvers.iter().filter(|solver| solver.variant.is_none());
        let attributes = Vec::from_iter(mains.map(|&main| (&main.file, main.line)));
        let is_paired = matches!(&attributes[..], [first, second] if first == second);
        solvers.retain(|solver| self.part.is_none_or(|part| part == solver.part));

        let parts = Vec::from_iter(solvers.chunk_by(|a, b| a.part == b.part));
        for (done, solvers) in parts.iter().enumerate() {
            let main = solvers[0];
            let clock = &clock.share(main.part, parts.len() - done);
            let ours = our_solver(self.date, main.part).filter(|_| !are_ours);
            let mut values = self.values_for(ours)?;
            // A recorded value that the suspect does not take leaves both with the real one.
            values.retain(|name, value| {
                let values = Values::from([(name.clone(), value.clone())]);
                self.values.contains_key(name)
                    || ProjectSolver { program, solver: main, values }.takes_its_values()
            });
            let solver =
                |solver| Box::new(ProjectSolver { program, solver, values: values.clone() });
            let referee: Option<Box<dyn Referee>> = match (ours, solvers.get(1)) {
                (Some(ours), _) => Some(Box::new(OurSolver::new(ours, &values))),
                (None, Some(&variant)) => Some(solver(variant)),
                (None, None) => None,
            };
            let supply =
                ours.map(|ours| Supply::ours(ours, self.project)).unwrap_or_else(|| Supply {
                    generator: Some(Box::new(|trial| {
                        project_solver::generate(program, self.date, trial)
                    })),
                    stock: self.project.stock(self.date).and_then(|stock| stock.text.ok()),
                    ..Supply::default()
                });
            let mut trials = Trials::new(solver(main), referee, &supply, clock);
            let diagnosis = judge(&mut trials, input.as_ref(), self.goes_further);
            let report = self.report(main.part, diagnosis, values.clone(), clock);
            tell(Event::Judged(&Report { is_paired, ..report }))?;
        }
        Ok(())
    }

    /// The one that was asked for, or else those that we have a referee for, or else the first.
    fn parts(&self) -> Vec<u8> {
        match self.part {
            Some(part) => vec![part],
            None if our_solver(self.date, 2).is_some() => vec![1, 2],
            None => vec![1],
        }
    }

    /// Those of `--with`, over those that an input set has for the input. Only what `ours` takes is kept.
    fn values_for(&self, ours: Option<&'static Part>) -> Result<Values> {
        let personal = self.project.personal_path(self.date);
        let file = self.input.as_ref().map_or(personal.as_path(), |(path, _)| path);
        let mut values = Values::new();
        if let Some((folder, stem)) = self.date.folder_and_stem(file)
            && let Some(recorded) = AnswerFile::of(folder)?.find(self.date.year, stem)
        {
            values.extend(recorded.with.clone());
        }
        values.extend(self.values.clone());
        Ok(ours.map(|ours| Case::new(ours, &values, None).values).unwrap_or(values))
    }

    /// Saves the case, if there is one.
    fn report(
        &self,
        part: u8,
        diagnosis: Result<Diagnosis>,
        values: Values,
        clock: &Clock,
    ) -> Report {
        let diagnosis = diagnosis.map_err(|reason| match (clock.is_interrupted)() {
            true => Error::new("it was interrupted before it could be judged"),
            false => reason,
        });
        let file =
            diagnosis.as_ref().ok().and_then(|it| Some(it.form.file(&it.case.as_ref()?.text)));
        let saved = file.map(|file| save_case(self.project, self.date, SAVED_AS, &file));
        Report { part, diagnosis, saved, values, tries: clock.tries(), is_paired: false }
    }
}
