//! Processes on Linux and macOS.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, dup2_stdin, getpid};

/// The program takes this process's place, and with it the streams, the signals and the exit status.
pub(crate) fn give_way(program: &mut Command) -> io::Error {
    program.exec()
}

/// Takes this process's standard input for the caller, and leaves the terminal or an empty file in its place.
pub(crate) fn take_stdin(leave_terminal: bool) -> io::Result<File> {
    let taken = io::stdin().as_fd().try_clone_to_owned()?;
    let terminal = leave_terminal.then(|| File::open("/dev/tty").ok()).flatten();
    dup2_stdin(terminal.map_or_else(|| File::open("/dev/null"), Ok)?)?;
    Ok(taken.into())
}

/// Starts a group of processes that end together. Such a group cannot read the terminal.
pub(crate) fn lead_group(command: &mut Command) {
    command.process_group(0);
}

/// For the leader to call. Its parent has made the group already.
pub(crate) fn hold_group() {}

/// Ends the child, and its group if it leads one.
pub(crate) fn stop(child: &mut Child) {
    _ = killpg(Pid::from_raw(child.id().cast_signed()), Signal::SIGKILL);
    _ = child.kill();
    _ = child.wait();
}

/// Ends this process, and its group if it leads one.
pub(crate) fn stop_self() -> ! {
    _ = killpg(getpid(), Signal::SIGKILL);
    std::process::exit(0)
}

/// The most bytes that this process has held in memory, without the program's own code.
/// Linux's `getrusage` would count the parent's too.
#[cfg(target_os = "linux")]
pub(crate) fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        |field| status.split_once(field)?.1.split_whitespace().next()?.parse::<u64>().ok();
    Some(kilobytes("VmHWM:")?.saturating_sub(kilobytes("RssFile:")?) << 10)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn peak_memory() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};
    let peak = u64::try_from(getrusage(UsageWho::RUSAGE_SELF).ok()?.max_rss()).ok()?;
    Some(if cfg!(target_os = "macos") { peak } else { peak << 10 })
}
