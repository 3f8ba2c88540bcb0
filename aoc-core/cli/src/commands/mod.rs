//! The command line. Each command is a file that reads its flags, calls a job and prints the outcome.

mod bench;
mod check;
mod generate;
mod inspect;
mod list;
mod run;
mod show;
mod stress;

#[cfg(feature = "full")]
mod diagnose;
#[cfg(feature = "full")]
mod download;
#[cfg(feature = "full")]
mod init;
#[cfg(feature = "full")]
mod leaderboard;
#[cfg(feature = "full")]
mod login;
#[cfg(feature = "full")]
mod new;
#[cfg(feature = "full")]
mod read;
#[cfg(feature = "full")]
mod record;
#[cfg(feature = "full")]
mod show_to_file;
#[cfg(feature = "full")]
mod submit;
#[cfg(feature = "full")]
mod watch;

// What the commands share.
mod advice;
mod context;
mod flags;
#[cfg_attr(feature = "full", path = "full.rs")]
#[cfg_attr(not(feature = "full"), path = "lean.rs")]
mod installed;

#[cfg(feature = "full")]
mod account;
#[cfg(feature = "full")]
mod hand_over;
#[cfg(feature = "full")]
mod program;
#[cfg(feature = "full")]
mod today;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::files::StockFiles;
use crate::output::terminal;
use crate::project::environment;
use crate::project::location::Location;
use crate::runner::worker;
use context::{Context, Exit, Failure};

/// Advent of Code: fetch, run, check, time and submit your solutions.
///
/// To find the bug in a program in any language: `aoc diagnose 2023 1 -- python3 day1.py`.
///
/// To start solving in Rust: `aoc init advent`.
///
/// With no command, runs the puzzles: `aoc 2022 16` is `aoc run 2022 16`.
#[derive(Parser)]
#[command(name = "aoc", bin_name = "aoc", version, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 success; 1 a wrong answer, an error, a panic or a time-out; 2 a mistake in the command."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    List(list::Args),
    Check(check::Args),
    Inspect(inspect::Args),
    Generate(generate::Args),
    Stress(stress::Args),
    Bench(bench::Args),
    Show(show::Args),
    #[command(flatten)]
    Installed(installed::Installed),
}

/// The whole program. `package` is the folder of its `Cargo.toml` when it was built.
pub fn main(package: &'static str, built_in: StockFiles) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let exit = match arguments.get(1) {
        Some(first) if first == worker::ARGUMENT => worker::serve().map_err(Failure::from),
        Some(first) if let Some(variables) = environment::reply(first) => {
            terminal::json(&variables).map_err(Failure::from)
        }
        #[cfg(feature = "full")]
        _ if let Some(exit) = installed::serve_cargo(&arguments) => exit,
        _ => start(&with_default_command(arguments), Path::new(package), built_in),
    };
    let Err(failure) = exit else { return ExitCode::SUCCESS };
    if let Failure::Error(error) | Failure::Usage(error) = &failure {
        terminal::error(error);
    }
    ExitCode::from(if matches!(failure, Failure::Reported | Failure::Error(_)) { 1 } else { 2 })
}

fn start(arguments: &[OsString], package: &'static Path, built_in: StockFiles) -> Exit {
    crate::process::pass_on_ctrl_z();
    let (command, inputs) = match parse(arguments) {
        Ok(parsed) => parsed,
        Err(mut error) => {
            // Its tip for an unknown flag is to pass that as a value, which is never what was meant.
            error.remove(clap::error::ContextKind::Suggested);
            return Err(Failure::usage(
                advice::advice(&error, package).unwrap_or_else(|| error.exit()),
            ));
        }
    };
    let location = match &command {
        Command::Installed(command) if command.needs_no_project() => {
            Location::Outside(std::env::current_dir().map_err(crate::Error::from)?)
        }
        _ => Location::find(package).map_err(Failure::Usage)?,
    };
    let context = &Context::new(location, package, built_in, inputs)?;
    if let Some(exit) = installed::serve(context, &command) {
        return exit;
    }
    if matches!(command, Command::Run(_) | Command::Check(_) | Command::Bench(_)) {
        context.say_whose_solvers();
    }
    match &command {
        Command::Run(args) => run::run(context, args),
        Command::List(args) => list::run(context, args),
        Command::Check(args) => check::run(context, args),
        Command::Inspect(args) => inspect::run(context, args),
        Command::Generate(args) => generate::run(context, args),
        Command::Stress(args) => stress::run(context, args),
        Command::Bench(args) => bench::run(context, args),
        Command::Show(args) => show::run(context, args),
        Command::Installed(_) => unreachable!("it has been served"),
    }
}

/// The command, and `--inputs`, which may stand before it or, if it reads inputs, after it.
fn parse(arguments: &[OsString]) -> Result<(Command, Option<PathBuf>), clap::Error> {
    let help =
        "The folder of your own inputs [default: $AOC_INPUTS, else inputs/ beside Cargo.toml]";
    let inputs = Arg::new("inputs").long("inputs").value_name("DIR").help(help).display_order(100);
    let inputs = inputs.value_parser(clap::value_parser!(PathBuf));
    let with_inputs = |command: clap::Command| match command.get_name() {
        "init" | "login" | "leaderboard" => command,
        _ => command.arg(&inputs),
    };
    let matches =
        with_inputs(Cli::command()).mut_subcommands(with_inputs).try_get_matches_from(arguments)?;
    let mut places = matches.subcommand().map(|(_, after)| after).into_iter().chain([&matches]);
    let inputs = places.find_map(|place| place.try_get_one("inputs").ok()?.cloned());
    Ok((Cli::from_arg_matches(&matches)?.command, inputs))
}

/// Puts in `run` unless a word stands where a command would, so that a misspelt one is still called that.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut words = arguments.iter().skip(1).map(|word| word.to_string_lossy());
    let mut first = words.next();
    if let Some(flag) = first.as_deref().filter(|word| word.starts_with("--inputs")) {
        first = words.nth(usize::from(flag == "--inputs"));
    }
    let is_command = |word: &str| {
        word.starts_with(char::is_alphabetic)
            || word.starts_with("__")
            || ["-h", "--help", "-V", "--version"].contains(&word)
    };
    if !first.as_deref().is_some_and(is_command) {
        arguments.insert(arguments.len().min(1), "run".into());
    }
    arguments
}
