//! The one way to start, time and stop another process.
//!
//! A [`Child`] never outlives this program, however that ends, so no brute force is left running.

#[cfg(feature = "full")]
mod capture;
#[cfg(feature = "full")]
mod excerpt;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::{Duration, Instant};

#[cfg(feature = "full")]
pub(crate) use capture::{Output, capture, command};
#[cfg(feature = "full")]
pub(crate) use excerpt::may_be_excerpt;
#[cfg(feature = "full")]
pub(crate) use system::keep_open_for_replacement;
pub(crate) use system::{
    pass_on_ctrl_z, peak_memory, replace_with, take_stdin, take_stdout, this_program,
};

/// Which group of processes a child belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    /// Ours. It can read the terminal, and gets Ctrl-C as we do. What it starts is its own business.
    Shared,
    /// One of its own, so that all that it starts is stopped with it. It cannot read the terminal.
    Own,
}

/// A running program, which is stopped when this is dropped.
pub(crate) struct Child {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    #[cfg_attr(not(feature = "full"), allow(dead_code))]
    pub stderr: Option<ChildStderr>,
    process: std::process::Child,
    /// Stops the child's group when it is dropped, or when this program ends.
    _tie: system::Tie,
}

impl Child {
    pub fn start(command: &mut Command, group: Group) -> io::Result<Self> {
        let (mut process, tie) = system::start(command, group)?;
        Ok(Self {
            stdin: process.stdin.take(),
            stdout: process.stdout.take(),
            stderr: process.stderr.take(),
            process,
            _tie: tie,
        })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.process.try_wait(), Ok(None))
    }

    pub fn wait(&mut self) -> io::Result<ExitStatus> {
        self.process.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Measures a child's time. It stands still while Ctrl-Z has stopped us, and the child with us.
#[derive(Clone, Copy)]
pub(crate) struct Stopwatch {
    start: Instant,
    suspended_before: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { suspended_before: system::time_suspended(), start: Instant::now() }
    }

    pub fn elapsed(self) -> Duration {
        let elapsed = self.start.elapsed();
        elapsed.saturating_sub(system::time_suspended() - self.suspended_before)
    }
}
