//! Inside a user's project, `aoc` gives way to that project's own build, which has the user's solvers.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::program as project;
use crate::Error;
use crate::commands as cli;
use crate::commands::context::Exit;
use crate::files::Settings;
use crate::output::terminal;
use crate::project::program::{Profile, config, guard};
use crate::runner::process::give_way;

/// Returns only if the project does not build or start.
pub(crate) fn run(root: &Path, command: Option<cli::Command>, arguments: &[OsString]) -> Exit {
    let day = match &command {
        Some(cli::Command::Run(run)) => run.which.selection()?.day,
        Some(cli::Command::Bench(bench)) => bench.which.selection()?.day,
        _ => None,
    };
    let profile = match command {
        Some(cli::Command::Bench(_)) if Settings::of(root)?.benches_in_dev => {
            Profile::DevWithoutAssertions
        }
        Some(cli::Command::Bench(_)) => Profile::Release,
        Some(cli::Command::Run(run)) if run.debug => Profile::Debug,
        _ => Profile::Dev,
    };
    let mut program = project::build(root, profile, day)?.command();
    if profile == Profile::Debug {
        let call =
            std::iter::once(program.get_program()).chain(arguments.iter().map(|word| &**word));
        let call = Vec::from_iter(call.map(|word| terminal::shell_word(&word.to_string_lossy())));
        terminal::note(format_args!("for a debugger: rust-gdb --args {}", call.join(" ")));
    }
    let error = give_way(program.args(arguments));
    Err(Error::new(format_args!("cannot start the project's program: {error}")).into())
}

/// Starts this `aoc` afresh if the project's `[env]` sets one of its variables, such as `AOC_INPUTS`. An errand and
/// the project's program then agree on it.
pub(crate) fn adopt_settings(root: &Path, arguments: &[OsString]) -> Exit {
    let mut settings = config::variables(root)?;
    settings.retain(|(name, _)| name.starts_with("AOC_") || name == "ADVENT_OF_CODE_SESSION");
    if settings.is_empty() {
        return Ok(());
    }
    let mut aoc = Command::new(std::env::current_exe().map_err(Error::from)?);
    Err(Error::from(give_way(aoc.args(arguments).envs(settings))).into())
}

/// Returns only if the program does not start.
pub(crate) fn guard(call: &[OsString]) -> Exit {
    std::process::exit(guard::watch_over(call)?)
}
