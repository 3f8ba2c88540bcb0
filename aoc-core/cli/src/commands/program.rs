//! The program that holds the solvers which a command is about.

use std::path::Path;

use crate::commands::context::{Context, Exit, Failure};
use crate::output::terminal;
use crate::project::program::{Profile, Program, Refusal};

/// The fresh build of the project that `aoc` was called in, or else this program.
pub(super) fn program(context: &Context, day: Option<u8>) -> Exit<Program> {
    match context.is_visiting {
        true => build(&context.project.root, Profile::Dev, day),
        false => Ok(Program::own()?),
    }
}

pub(super) fn build(root: &Path, profile: Profile, day: Option<u8>) -> Exit<Program> {
    let on_slow = || terminal::note("building the project's dependencies, which is needed once");
    Program::build(root, profile, day, on_slow)?.ok_or(Failure::Reported)
}

impl From<Refusal> for Failure {
    fn from(Refusal { error, is_wrong_call }: Refusal) -> Self {
        if is_wrong_call { Self::Usage(error) } else { Self::Error(error) }
    }
}
