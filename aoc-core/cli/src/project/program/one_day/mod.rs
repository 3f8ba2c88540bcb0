//! A build for one day, which leaves the files of the other days out. It is quick, and they need not compile.
//!
//! A `mod` line cannot be turned off from outside. So cargo is given `aoc` as its `RUSTC_WORKSPACE_WRAPPER`, and `aoc`
//! starts the compiler in a copy of the source, in which each other day is a placeholder. Cargo names the source by
//! relative paths, so errors, panics and cargo's own checks for changes all lead to the user's files.

mod choice;
mod mirror;
mod source;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::files::Project;
use crate::process::{Child, Group, replace_with};
use crate::selection::Selection;
use crate::{Error, Result};
use mirror::Mirror;
use source::SourceFile;

/// `[YEAR] DAY`. The year is the one to take if it has the day.
pub(super) const BUILD_DAY: &str = "AOC_BUILD_DAY";
pub(super) const WRAPPER: &str = "RUSTC_WORKSPACE_WRAPPER";

/// What only the other days use would be reported as unused.
const ALLOWED: [&str; 3] = ["-Adead_code", "-Aunused_imports", "-Aunused_macros"];

/// Makes `cargo` build for the day of `which`, if it has one.
pub(super) fn ask_for(cargo: &mut Command, which: Selection) {
    // Once `aoc` has been removed or upgraded, a `watch` that is still running builds every day.
    let aoc = std::env::current_exe().ok().filter(|path| path.exists());
    if let Some(aoc) = aoc.filter(|_| which.day.is_some()) {
        let date = Selection { part: None, ..which };
        cargo.env(WRAPPER, aoc).env(BUILD_DAY, date.words().join(" "));
    }
}

/// Whether cargo has started this program in the compiler's place. A build script that calls `aoc` has the variable too.
pub(crate) fn is_compiler(first_argument: &OsString) -> bool {
    let name = Path::new(first_argument).file_name().unwrap_or_default();
    std::env::var_os(BUILD_DAY).is_some() && name.to_string_lossy().contains("rustc")
}

/// Does what `rustc` would with these arguments, but for one day. Tells whether the crate compiles.
pub(crate) fn compile(rustc: &OsString, arguments: &[OsString]) -> Result<bool> {
    let mut whole = Command::new(rustc);
    whole.args(arguments);
    let Some(target) = Target::of(arguments) else { return Err(replace_with(&mut whole).into()) };
    let files = target.files();
    let choices = choice::left_out(&files, target.which);

    let mut errors = None;
    for left_out in &choices {
        let mirror = Mirror::make(&target.mirror, &target.source, &files, left_out)?;
        let mut narrow = Command::new(rustc);
        narrow.args(target.with_own_cache(arguments)).args(ALLOWED);
        let (is_compiled, messages) = run(mirror.enter(&mut narrow)?)?;
        if is_compiled {
            return pass_on(&messages, true);
        }
        errors = Some(messages);
    }
    let Some(errors) = errors else { return Err(replace_with(&mut whole).into()) };
    if files.iter().any(SourceFile::may_need_the_whole)
        && let (true, messages) = run(&mut whole)?
    {
        return pass_on(&messages, true);
    }
    pass_on(&errors, false)
}

/// Whether it succeeded, and its messages.
fn run(rustc: &mut Command) -> io::Result<(bool, Vec<u8>)> {
    let mut rustc = Child::start(rustc.stderr(Stdio::piped()), Group::Shared)?;
    let mut messages = Vec::new();
    rustc.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?.read_to_end(&mut messages)?;
    Ok((rustc.wait()?.success(), messages))
}

/// The messages are for cargo, which shows them.
fn pass_on(messages: &[u8], is_compiled: bool) -> Result<bool> {
    io::stderr().write_all(messages).map_err(Error::from)?;
    Ok(is_compiled)
}

/// The crate that cargo wants compiled.
struct Target {
    name: String,
    /// Its `src`, from the workspace's folder, which is the current one.
    source: PathBuf,
    /// Where the copy goes. It is the same each time, or the compiler's cache would be of no use.
    mirror: PathBuf,
    which: Selection,
}

impl Target {
    /// `None` for a build script, and when cargo only asks the compiler about itself.
    fn of(arguments: &[OsString]) -> Option<Self> {
        let after = |flag: &str| arguments.iter().skip_while(|word| *word != flag).nth(1);
        let mut paths = arguments.iter().map(Path::new);
        let root = paths.find(|path| path.ends_with("src/main.rs") || path.ends_with("src/lib.rs"));
        let source = root.filter(|root| root.is_relative())?.parent()?.to_owned();
        let name = after("--crate-name")?.to_str()?.to_owned();
        let mirror = Path::new(after("--out-dir")?).join(format!("{name}-one-day"));
        let words = std::env::var(BUILD_DAY).ok()?;
        let numbers = Vec::from_iter(words.split(' ').filter_map(|word| word.parse().ok()));
        Some(Self { name, source, mirror, which: Selection::read(&numbers).ok()? })
    }

    fn files(&self) -> Vec<SourceFile> {
        let project = Project::open(self.source.with_file_name(""), None, &[]);
        let usual_year = project.ok().and_then(|project| project.settings.year);
        let is_dependency = std::env::var_os("CARGO_PRIMARY_PACKAGE").is_none();
        source::read_all(&self.source, &self.name, usual_year, is_dependency)
    }

    /// The compiler's cache holds only what it compiled last, so each day gets its own.
    fn with_own_cache(&self, arguments: &[OsString]) -> Vec<OsString> {
        let mut arguments = arguments.to_vec();
        for word in &mut arguments {
            if word.as_encoded_bytes().starts_with(b"incremental=") {
                word.push(format!("/day-{}", self.which.words().join("-")));
            }
        }
        arguments
    }
}
