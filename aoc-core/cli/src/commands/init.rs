//! `aoc init`.

use std::path::{Path, PathBuf};

use super::context::{Exit, Failure};
use crate::output::terminal;
use crate::project::cargo;
use crate::project::editing::dependency::Dependency;
use crate::project::editing::init;
use crate::site::calendar;

/// Make a cargo project for your own solutions
///
/// Inside it, `aoc` builds and runs your code. The project gets the toolkit from the clone or the git URL that this
/// aoc was built from, unless --git or --path names another.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The project's folder. It may exist, but not hold another project
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The year of a day that is given without one [default: the latest season, or from November the coming one]
    #[arg(long, value_parser = super::today::year)]
    year: Option<u16>,
    /// Depend on the toolkit in this git repository
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Depend on the toolkit in this folder
    #[arg(long, value_name = "CHECKOUT", conflicts_with = "git")]
    path: Option<PathBuf>,
}

pub(super) fn run(package: &Path, args: &Args) -> Exit {
    cargo::require()?;
    let dependency = match (&args.git, &args.path) {
        (Some(url), _) => Dependency::git(url).map_err(Failure::Usage)?,
        (_, Some(checkout)) => Dependency::path(checkout).map_err(Failure::Usage)?,
        (None, None) => Dependency::own(package)?,
    };
    let year = args.year.unwrap_or_else(calendar::season);
    init::create(&args.folder, year, &dependency)?;
    let folder = args.folder.to_string_lossy();
    let made = format!("made {folder} for {year}, with aoc-core = {}", dependency.core);
    terminal::result(terminal::printable(&made))?;
    terminal::note(format_args!(
        "next: `cd {}`, `aoc login`, `aoc new 1` and `aoc watch 1`",
        terminal::shell_word(&folder)
    ));
    Ok(())
}
