//! What every command starts from, and how it ends.

use std::path::{Path, PathBuf};

use crate::date::Date;
use crate::files::{Project, StockFiles};
use crate::output::terminal;
use crate::plan::Planner;
use crate::project::location::{Location, is_inside_workspace, is_the_installed_aoc};
use crate::project::unlisted;
use crate::registry::{Part, Registry};
use crate::selection::{Selection, check_choice};
use crate::{Error, Result};

pub(super) type Exit<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// Status 1, with nothing more to say.
    Reported,
    /// Status 1.
    Error(Error),
    /// Status 2: the call was wrong.
    Usage(Error),
    /// Status 2, and the project's program has said why.
    #[cfg(feature = "full")]
    ReportedUsage,
}

impl Failure {
    pub fn usage(message: impl std::fmt::Display) -> Self {
        Self::Usage(Error::new(message))
    }

    /// For a command that has already said what went wrong.
    pub fn unless(is_well: bool) -> Exit {
        if is_well { Ok(()) } else { Err(Self::Reported) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Context {
    pub project: Project,
    pub registry: &'static Registry,
    /// The folder of this program's `Cargo.toml` when it was built.
    #[cfg_attr(not(feature = "full"), allow(dead_code))]
    pub package: &'static Path,
    location: Location,
}

impl Context {
    pub fn new(
        location: Location,
        package: &'static Path,
        built_in: StockFiles,
        inputs: Option<PathBuf>,
    ) -> Result<Self> {
        let project = match &location {
            Location::Own(root) | Location::Visited(root) => {
                Project::open(root.clone(), inputs, &[])?
            }
            Location::Outside(here) => Project::open(here.clone(), inputs, built_in)?,
        };
        Ok(Self { project, registry: Registry::get(), package, location })
    }

    /// Whether the project is this program's package, with its source.
    pub fn has_source(&self) -> bool {
        matches!(self.location, Location::Own(_))
    }

    /// Whether the project is another package, whose solvers are not those in `registry`.
    pub fn is_visiting(&self) -> bool {
        matches!(self.location, Location::Visited(_))
    }

    /// Whether the solvers are those that come with `aoc`, called from outside their source.
    pub fn has_our_solvers(&self) -> bool {
        let here = std::env::current_dir().unwrap_or_default();
        let is_in_source = self.has_source() && is_inside_workspace(&self.project.root, &here);
        is_the_installed_aoc() && !self.is_visiting() && !is_in_source
    }

    /// So that our answer is never taken for the user's.
    pub fn say_whose_solvers(&self) {
        if self.has_our_solvers() {
            terminal::note("this folder is in no project, so the solvers are aoc's own, not yours");
        }
    }

    pub fn warn_of_unlisted_days(&self) {
        self.unlisted_days().iter().for_each(terminal::warning);
    }

    /// A message for each day's file that lacks its `mod` line.
    pub fn unlisted_days(&self) -> Vec<String> {
        match &self.location {
            Location::Own(root) | Location::Visited(root) => unlisted::find(root, self.registry),
            Location::Outside(_) => Vec::new(),
        }
    }

    pub fn planner(&self) -> Planner<'_> {
        Planner::new(&self.project, self.registry)
    }

    /// The `year` of `aoc.toml`.
    pub fn year(&self) -> Option<u16> {
        self.project.settings.year
    }

    pub fn solved_days(&self) -> Vec<Date> {
        self.registry.parts.iter().map(|part| part.origin.date).collect()
    }

    /// `selection` with its year, for a command that runs some of the `solved` parts. It holds at least one.
    pub fn choose(&self, selection: Selection, solved: &[(Date, u8)]) -> Exit<Selection> {
        if solved.is_empty() {
            let advice = "start one with `aoc new DAY`. If your days are in a library, name it in main.rs: `use my_days as _;`";
            return Err(Error::new(format_args!("no puzzles are registered: {advice}")).into());
        }
        let days = Vec::from_iter(solved.iter().map(|&(date, _)| date));
        let meant = selection.with_year_to_run(self.year(), &days);
        // A day that no year has is reported as such, and not as a lack of the project's year.
        let has_day = days.iter().any(|date| Some(date.day) == selection.day);
        let meant = if has_day { meant } else { selection };
        meant.check(solved).map_err(Failure::Usage)?;
        Ok(meant)
    }

    /// The solvers that are meant, variants included. There is at least one.
    pub fn all_parts(&self, selection: Selection) -> Exit<Vec<&'static Part>> {
        let parts = self.registry.parts.iter().copied();
        let solved = Vec::from_iter(parts.clone().map(|part| (part.origin.date, part.part)));
        let meant = self.choose(selection, &solved)?;
        Ok(parts.filter(|part| meant.holds(part.origin.date, part.part)).collect())
    }

    /// The main solvers that are meant, or their variants of this name. There is at least one.
    pub fn parts(&self, selection: Selection, variant: Option<&str>) -> Exit<Vec<&'static Part>> {
        let mut parts = self.all_parts(selection)?;
        let variants = parts.iter().filter_map(|part| part.variant);
        check_choice("variant", variant, "", variants).map_err(Failure::Usage)?;
        parts.retain(|part| part.variant == variant);
        Ok(parts)
    }

    /// The one day that `given` means among `days`, for a command whose results do not name it. Says which, if it had no year.
    pub fn say_which_day(&self, given: Selection, days: &[Date]) -> Exit<Date> {
        let meant = given.with_year_to_run(self.year(), days);
        let date = meant.date().ok_or_else(|| match given.day {
            Some(day) => Failure::usage(format_args!("no year has day {day} here. Give YEAR DAY")),
            None => Failure::usage("which day? Give [YEAR] DAY"),
        })?;
        if given.year.is_none() {
            terminal::note(format_args!("this is {date}"));
        }
        Ok(date)
    }
}
