//! Processes on Windows. `unix.rs` says what each function is for.

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::process::{Child, Command};

use filedescriptor::{FileDescriptor, StdioDescriptor};
use win32job::{ExtendedLimitInfo, Job};

/// No program can take another's place here, so this one waits, and takes the other along if it is killed.
pub(crate) fn give_way(program: &mut Command) -> io::Error {
    hold_group();
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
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

pub(crate) fn lead_group(_: &mut Command) {}

/// The system closes the job when this process ends, and so ends every process that it started.
pub(crate) fn hold_group() {
    if let Ok(job) = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
    {
        _ = job.assign_current_process();
        std::mem::forget(job);
    }
}

pub(crate) fn stop(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}

pub(crate) fn stop_self() -> ! {
    std::process::exit(0)
}

pub(crate) fn peak_memory() -> Option<u64> {
    None
}
