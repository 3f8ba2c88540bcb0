//! Ends a program when the `aoc` that started it ends, however that happens, so that no brute force is left running.
//!
//! A project may be pinned to a release that does not see to this itself. So `aoc` starts a second `aoc`, the guard,
//! which starts the program and kills it when its own standard input closes.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::Program;
use crate::Result;

/// The guard's command.
pub(crate) const COMMAND: &str = "__guard";
/// Between two checks of whether a program has ended.
pub(crate) const POLL: Duration = Duration::from_millis(3);

/// A run of a program, which is stopped if it is dropped.
pub(crate) struct Running(pub(super) Child);

impl Program {
    /// The program with these arguments, under a guard and with nothing on its standard input.
    pub(super) fn guarded(&self, arguments: &[OsString]) -> Command {
        let mut guard = self.with_variables(Command::new(&self.starter));
        guard.arg(COMMAND).arg(&self.path).args(arguments).stdin(Stdio::piped());
        guard
    }
}

impl Running {
    pub(super) fn start(guard: &mut Command) -> Result<Self> {
        Ok(Self(guard.spawn().map_err(|error| not_started(&error))?))
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }

    /// Not `Child::wait` alone, which would close the guard's input.
    pub fn wait(&mut self) -> Result<ExitStatus> {
        let _input = self.0.stdin.take();
        Ok(self.0.wait()?)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This closes the guard's input first.
        _ = self.0.wait();
    }
}

/// The guard's work. It gives the program's exit status.
pub(crate) fn watch_over(call: &[OsString]) -> Result<i32> {
    let (program, arguments) = call.split_first().ok_or("no program was given")?;
    let started = Command::new(program).args(arguments).stdin(Stdio::null()).spawn();
    let mut child = started.map_err(|error| not_started(&error))?;
    let (sender, closed) = mpsc::channel();
    std::thread::spawn(move || sender.send(io::copy(&mut io::stdin(), &mut io::sink())));
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status
                .code()
                .ok_or_else(|| format!("the project's program ended ({status})"))?);
        }
        if closed.recv_timeout(POLL).is_ok() {
            child.kill()?;
            child.wait()?;
            return Ok(1);
        }
    }
}

fn not_started(cause: &io::Error) -> String {
    format!("cannot start the project's program: {cause}")
}
