//! Processes on Windows. `unix.rs` says what each function is for.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

use filedescriptor::{FileDescriptor, StdioDescriptor};
use win32job::{ExtendedLimitInfo, Job};

use super::Group;

/// The system ends every process of a job when the job is closed, which it is at the latest when we end.
pub(super) struct Tie {
    _job: Option<Job>,
}

/// A process in a job can still read the console, so each child gets one, whatever its group.
pub(super) fn start(command: &mut Command, _: Group) -> io::Result<(Child, Tie)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok();
    let child = command.spawn()?;
    if let Some(job) = &job {
        _ = job.assign_process(child.as_raw_handle() as isize);
    }
    Ok((child, Tie { _job: job }))
}

/// Windows has no Ctrl-Z.
pub(crate) fn pass_on_ctrl_z() {}

pub(super) fn time_suspended() -> Duration {
    Duration::ZERO
}

/// No program can take another's place here, so this one waits for the other, and leaves Ctrl-C to it.
pub(crate) fn replace_with(program: &mut Command) -> io::Error {
    _ = ctrlc::set_handler(|| ());
    match start(program, Group::Shared).and_then(|(mut child, _tie)| child.wait()) {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}

/// This process waits, and so keeps its files.
#[cfg(feature = "full")]
pub(crate) fn keep_open_for_replacement(_: &File) {}

pub(crate) fn this_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub(crate) fn take_stdin(leave_terminal: bool) -> io::Result<File> {
    let taken = io::stdin().as_handle().try_clone_to_owned()?;
    let terminal = leave_terminal
        .then(|| File::options().read(true).write(true).open("CONIN$").ok())
        .flatten();
    let other = terminal.map_or_else(|| File::open("NUL"), Ok)?;
    FileDescriptor::redirect_stdio(&other, StdioDescriptor::Stdin).map_err(io::Error::other)?;
    // The system uses this very handle from now on, and no copy of it.
    std::mem::forget(other);
    Ok(taken.into())
}

pub(crate) fn take_stdout() -> io::Result<File> {
    let taken = io::stdout().as_handle().try_clone_to_owned()?;
    FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout)
        .map_err(io::Error::other)?;
    Ok(taken.into())
}

pub(crate) fn peak_memory() -> Option<u64> {
    None
}
