//! The command line: arguments and printing. Each command is a file with its `Args` and its `run`.

#[cfg(feature = "full")]
mod account;
mod advice;
mod bench;
mod check;
mod context;
#[cfg(feature = "full")]
mod diagnose;
#[cfg(feature = "full")]
mod download;
#[cfg(feature = "full")]
mod encode;
mod flags;
#[cfg(feature = "full")]
mod full;
mod generate;
#[cfg(feature = "full")]
mod hand_over;
#[cfg(feature = "full")]
mod init;
mod inspect;
#[cfg(feature = "full")]
mod leaderboard;
mod list;
#[cfg(feature = "full")]
mod login;
#[cfg(feature = "full")]
mod new;
#[cfg(not(feature = "full"))]
mod pass_on;
#[cfg(feature = "full")]
mod program;
#[cfg(feature = "full")]
mod read;
#[cfg(feature = "full")]
mod record;
mod report;
mod run;
mod show;
mod stress;
#[cfg(feature = "full")]
mod submit;
#[cfg(feature = "full")]
mod suggest;
#[cfg(feature = "full")]
mod today;
mod unlisted;
#[cfg(feature = "full")]
mod watch;
mod which;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::files::StockFiles;
use crate::home::Home;
use crate::output::terminal;
use crate::runner::worker;
use context::{Context, Exit, Failure};
#[cfg(feature = "full")]
use full as errands;
#[cfg(not(feature = "full"))]
use pass_on as errands;

/// Advent of Code: fetch, run, check, time and submit your solutions.
///
/// With no command, runs the puzzles: `aoc 2022 16` is `aoc run 2022 16`.
#[derive(Parser)]
#[command(name = "aoc", bin_name = "aoc", version, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 all well; 1 a wrong answer, an error, a panic or a time-out; 2 a wrong call."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The folder of personal inputs [default: $AOC_INPUTS, else inputs/ beside Cargo.toml]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    inputs: Option<PathBuf>,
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
    Errand(errands::Errand),
}

/// The whole program. `package` is the folder of its `Cargo.toml` when it was built.
pub fn main(package: &'static str, built_in: StockFiles) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let exit = match arguments.get(1) {
        Some(first) if first == worker::ARGUMENT => worker::serve().map_err(Failure::from),
        #[cfg(feature = "full")]
        Some(first) if first == crate::project::program::guard::COMMAND => {
            errands::hand_over::guard(&arguments[2..])
        }
        _ => start(&with_default_command(arguments), package, built_in),
    };
    let Err(failure) = exit else { return ExitCode::SUCCESS };
    if let Failure::Error(error) | Failure::Usage(error) = &failure {
        terminal::error(error);
    }
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}

fn start(arguments: &[OsString], package: &'static str, built_in: StockFiles) -> Exit {
    let parsed = parse(arguments);
    if let Some(advice) = parsed.as_ref().err().and_then(advice::advice) {
        return Err(Failure::usage(advice));
    }
    let home = match &parsed {
        #[cfg(feature = "full")]
        Ok(Cli { command: Command::Errand(errand), .. }) if errand.needs_no_project() => {
            Home::Folder(std::env::current_dir().map_err(crate::Error::from)?)
        }
        _ => Home::find(package)?,
    };
    #[cfg(feature = "full")]
    if let Home::Visited(root) = &home
        && is_for_project(&parsed, arguments)
    {
        return errands::hand_over::run(root, parsed.ok().map(|cli| cli.command), &arguments[1..]);
    }
    let cli = parsed.unwrap_or_else(|error| error.exit());
    #[cfg(feature = "full")]
    if let Home::Visited(root) = &home {
        errands::hand_over::adopt_settings(root, &arguments[1..])?;
    }
    dispatch(&Context::new(home, built_in, cli.inputs)?, cli.command, package)
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    // These commands read no inputs. They still take the flag, for those who have it in an alias.
    let unused =
        Arg::new("inputs").long("inputs").value_parser(clap::value_parser!(PathBuf)).hide(true);
    let command = ["init", "login", "leaderboard"].iter().fold(Cli::command(), |command, name| {
        command.mut_subcommand(name, |errand| errand.arg(unused.clone()))
    });
    Cli::from_arg_matches(&command.try_get_matches_from(arguments)?)
}

/// The project may have a later version of the toolkit, so what this one cannot parse is handed over too.
#[cfg(feature = "full")]
fn is_for_project(parsed: &Result<Cli, clap::Error>, arguments: &[OsString]) -> bool {
    let is_errand = arguments[1].to_str().is_some_and(errands::Errand::has_subcommand);
    match parsed {
        Ok(cli) => !matches!(cli.command, Command::Errand(_)),
        Err(error) => {
            error.use_stderr() && !is_errand && std::env::var_os(crate::home::PASSED_ON).is_none()
        }
    }
}

fn dispatch(context: &Context, command: Command, package: &str) -> Exit {
    if matches!(command, Command::Run(_) | Command::Check(_) | Command::Bench(_)) {
        context.say_whose_solvers();
    }
    match command {
        Command::Run(args) => run::run(context, &args),
        Command::List(args) => list::run(context, &args),
        Command::Check(args) => check::run(context, &args),
        Command::Inspect(args) => inspect::run(context, &args),
        Command::Generate(args) => generate::run(context, &args),
        Command::Stress(args) => stress::run(context, &args),
        Command::Bench(args) => bench::run(context, &args),
        Command::Show(args) => show::run(context, &args),
        Command::Errand(errand) => errand.run(context, package),
    }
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
