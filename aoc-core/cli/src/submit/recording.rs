//! Which answers `aoc record` trusts enough to write down.

use crate::files::{Kind, Project, shown};
use crate::json::{ListRow, RunRow, Status};
use crate::project::editing::answer::{Answer, Place, Recording};
use crate::project::program::Program;
use crate::site::guesses::Guesses;
use crate::site::page::Page;
use crate::{Result, bail, ensure};

/// A part's main solver, and its attribute if the source is at hand.
pub(crate) struct Target {
    pub solver: ListRow,
    place: Option<Place>,
}

pub(crate) struct Recorder<'a> {
    pub project: &'a Project,
    pub program: &'a Program,
    pub has_source: bool,
    /// Replace a different answer, and record one that the site or an example speaks against.
    pub force: bool,
}

impl Recorder<'_> {
    /// The main solvers among `solvers`, as their sources are now. All are looked at before any is written, which
    /// makes a source newer than the build.
    pub fn targets(&self, mut solvers: Vec<ListRow>) -> Vec<Target> {
        solvers.retain(|solver| solver.variant.is_none());
        let target = |solver| {
            let place = self.has_source.then(|| Place::of(&solver, self.project, self.program));
            Target { solver, place }
        };
        solvers.into_iter().map(target).collect()
    }

    /// Records what the run with these `rows` gave. `None` if that was no answer.
    pub fn computed(
        &self,
        target: &Target,
        rows: &[RunRow],
        examples: &[RunRow],
    ) -> Result<Option<Recording>> {
        let (date, part) = (target.solver.date(), target.solver.part);
        let is_of_part =
            |row: &&RunRow| (row.year, row.day, row.part) == (date.year, date.day, part);
        let row = rows.iter().find(is_of_part);
        let Some(row @ RunRow { answer: Some(answer), .. }) = row else { return Ok(None) };
        if let Some(place) = target.place.as_ref().filter(|place| !place.is_as_built) {
            bail!(
                "{} has changed since this program was built, so {answer} may be out of date. Build it and record again",
                shown(&place.path)
            );
        }
        ensure!(!answer.trim().is_empty(), "the answer is empty");
        ensure!(
            examples.iter().filter(is_of_part).all(|example| example.status != Status::Wrong),
            "{answer} is not recorded without --force, as the part gets an example wrong"
        );
        let input = if row.input_kind == Kind::Stock { Kind::Stock } else { Kind::Personal };
        if input == Kind::Personal
            && !self.force
            && let Some(reason) = Guesses::read(&self.project.inputs, date, part)?.disproof(answer)
        {
            bail!("{answer} is not recorded without --force, as {reason}");
        }
        self.write(target, input, answer).map(Some)
    }

    /// Records the answer that the day's page shows as accepted. `None` if it shows none.
    pub fn accepted(&self, target: &Target, page: &Page) -> Result<Option<Recording>> {
        let answer = page.answer(target.solver.part);
        answer.map(|answer| self.write(target, Kind::Personal, answer)).transpose()
    }

    fn write(
        &self,
        Target { solver, place }: &Target,
        input: Kind,
        text: &str,
    ) -> Result<Recording> {
        let (date, part) = (solver.date(), solver.part);
        Answer { date, part, text, input, place: place.as_ref() }.record(self.project, self.force)
    }
}
