//! Who is the suspect and who the referee, and which `with` values both use.

use std::path::Path;

use super::referee::Referee;
use super::solver::{Call, Solver};
use crate::Result;
use crate::date::Date;
use crate::files::AnswerFile;
use crate::json::ListRow;
use crate::plan::{Case, check_names};
use crate::project::program::Program;
use crate::registry::{Part, Registry, Values};

pub(crate) struct Lineup<'a> {
    pub suspect: Solver<'a>,
    pub referee: Referee<'a>,
    pub values: Values,
}

/// Where `with` values come from.
pub(crate) struct Settings<'a> {
    /// On the command line.
    pub given: &'a Values,
    /// The input's file, which may lie in an input set that has values for it.
    pub file: Option<&'a Path>,
}

/// Our solver of the part, if this program has one.
pub(crate) fn ours(date: Date, part: u8) -> Option<&'static Part> {
    Registry::get().main(date, part).filter(|part| Registry::get().is_shipped(part))
}

impl<'a> Lineup<'a> {
    /// Nothing tells a typed command any values: they say what it uses.
    pub fn for_command(call: Call<'a>, date: Date, part: u8, settings: &Settings) -> Result<Self> {
        let ours = ours(date, part);
        let values = settings.values(date, ours)?;
        let referee =
            ours.map_or(Referee::Nobody, |ours| Referee::ours(Case::new(ours, &values, None)));
        Ok(Self { suspect: Solver::new(call)?, referee, values })
    }

    /// `solvers` are the part's main solver and then its variants. `ours` is `None` if it is the suspect itself.
    pub fn for_project(
        program: &'a Program,
        solvers: &'a [ListRow],
        ours: Option<&'static Part>,
        settings: &Settings,
    ) -> Result<Self> {
        let (date, part) = (solvers[0].date(), solvers[0].part);
        let solver =
            |variant, values| Solver::new(Call::Project { program, date, part, variant, values });
        let mut values = Values::new();
        for (name, value) in settings.values(date, ours)? {
            // A recorded value that the suspect does not take leaves both with the real one.
            let probe = Values::from([(name.clone(), value.clone())]);
            if settings.given.contains_key(&name) || solver(None, probe)?.takes_its_values() {
                values.insert(name, value);
            }
        }
        let referee = match (ours, solvers.get(1)) {
            (Some(ours), _) => Referee::ours(Case::new(ours, &values, None)),
            (None, Some(other)) => {
                Referee::Variant(solver(other.variant.as_deref(), values.clone())?)
            }
            (None, None) => Referee::Nobody,
        };
        Ok(Self { suspect: solver(None, values.clone())?, referee, values })
    }
}

impl Settings<'_> {
    /// Only those that the referee takes too.
    fn values(&self, date: Date, ours: Option<&'static Part>) -> Result<Values> {
        let mut values = Values::new();
        if let Some((folder, stem)) = self.file.and_then(|file| date.folder_and_stem(file)) {
            values.extend(
                AnswerFile::of(folder)?
                    .find(date.year, stem)
                    .into_iter()
                    .flat_map(|entry| entry.with.clone()),
            );
        }
        if let Some(ours) = ours {
            check_names(self.given, &[ours])
                .map_err(|error| format!("for the referee, {error}"))?;
            values = Case::new(ours, &values, None).values;
        }
        values.extend(self.given.clone());
        Ok(values)
    }
}
