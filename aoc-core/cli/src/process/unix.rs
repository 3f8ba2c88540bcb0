//! Processes on Linux and macOS.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use nix::sys::signal::{SigSet, SigmaskHow, Signal, kill, raise};
use nix::unistd::{Pid, dup2_stdin, dup2_stdout};

use super::Group;

/// Nothing can be done in a process that is killed, so a shell does it: each line that it reads lists our children, and
/// when its input ends, as it does when we do, it kills those on the last line.
const WATCHDOG: &str = "while read -r line; do last=$line; done; kill -s KILL -- $last";

struct Children {
    /// As `kill` takes them: a process by its number, and a group by its leader's with a minus.
    running: Vec<Pid>,
    watchdog: Option<ChildStdin>,
    suspended: Duration,
}

fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = shell.spawn().ok().and_then(|shell| shell.stdin);
        Mutex::new(Children { running: Vec::new(), watchdog, suspended: Duration::ZERO })
    });
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Children {
    fn tell_watchdog(&mut self) {
        let line = Vec::from_iter(self.running.iter().map(Pid::to_string)).join(" ") + "\n";
        if let Some(watchdog) = &mut self.watchdog {
            _ = watchdog.write_all(line.as_bytes());
        }
    }

    /// The terminal sends Ctrl-Z to our group alone, so it is passed on to the others. Returns after `fg`.
    fn suspend(&mut self) {
        let start = Instant::now();
        self.running.iter().for_each(|&child| _ = kill(child, Signal::SIGTSTP));
        _ = with_usual_ctrl_z(|| raise(Signal::SIGTSTP));
        self.running.iter().for_each(|&child| _ = kill(child, Signal::SIGCONT));
        self.suspended += start.elapsed();
    }
}

/// Makes Ctrl-Z stop our children too. One thread waits for it and all others hold it back, so call this before any start.
pub(crate) fn pass_on_ctrl_z() {
    let ctrl_z = SigSet::from(Signal::SIGTSTP);
    _ = ctrl_z.thread_block();
    std::thread::spawn(move || {
        while ctrl_z.wait().is_ok() {
            children().suspend();
        }
    });
}

/// Ctrl-Z is not held back during `work`, nor in a program that it starts.
fn with_usual_ctrl_z<T>(work: impl FnOnce() -> T) -> T {
    let before = SigSet::from(Signal::SIGTSTP).thread_swap_mask(SigmaskHow::SIG_UNBLOCK);
    let result = work();
    _ = before.and_then(|mask| mask.thread_set_mask());
    result
}

pub(super) struct Tie(Pid);

pub(super) fn start(command: &mut Command, group: Group) -> io::Result<(Child, Tie)> {
    let mut children = children();
    if group == Group::Own {
        command.process_group(0);
    }
    let child = with_usual_ctrl_z(|| command.spawn())?;
    let number = child.id().cast_signed();
    let target = Pid::from_raw(if group == Group::Own { -number } else { number });
    children.running.push(target);
    children.tell_watchdog();
    Ok((child, Tie(target)))
}

impl Drop for Tie {
    fn drop(&mut self) {
        let is_group = self.0.as_raw() < 0;
        if is_group {
            _ = kill(self.0, Signal::SIGKILL);
        }
        let mut children = children();
        children.running.retain(|&other| other != self.0);
        children.tell_watchdog();
    }
}

pub(super) fn time_suspended() -> Duration {
    children().suspended
}

/// The program takes this process's place, and with it the streams, the signals and the exit status.
pub(crate) fn replace_with(program: &mut Command) -> io::Error {
    with_usual_ctrl_z(|| program.exec())
}

/// Keeps the file open, and so locked, for as long as the program of [`replace_with`] runs.
#[cfg(feature = "full")]
pub(crate) fn keep_open_for_replacement(file: &File) {
    use nix::fcntl::{FcntlArg, FdFlag, fcntl};
    _ = fcntl(file, FcntlArg::F_SETFD(FdFlag::empty()));
}

/// A path that starts this very program again.
pub(crate) fn this_program() -> io::Result<PathBuf> {
    // Once a build has replaced the file, Linux gives a path that is not there, but can still start the old one.
    let path = std::env::current_exe()?;
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}

/// Takes this process's standard input for the caller, and leaves the terminal or an empty file in its place.
pub(crate) fn take_stdin(leave_terminal: bool) -> io::Result<File> {
    let taken = io::stdin().as_fd().try_clone_to_owned()?;
    let terminal = leave_terminal.then(|| File::open("/dev/tty").ok()).flatten();
    dup2_stdin(terminal.map_or_else(|| File::open("/dev/null"), Ok)?)?;
    Ok(taken.into())
}

/// Takes this process's standard output for the caller. What others print then goes to standard error.
pub(crate) fn take_stdout() -> io::Result<File> {
    let taken = io::stdout().as_fd().try_clone_to_owned()?;
    dup2_stdout(io::stderr())?;
    Ok(taken.into())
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
