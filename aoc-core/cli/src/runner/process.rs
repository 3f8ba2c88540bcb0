//! Other programs.

use std::io;
use std::process::Command;

/// The program takes this process's place, and with it the streams, the signals and the exit status.
#[cfg(unix)]
pub(crate) fn give_way(program: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(program)
}

#[cfg(not(unix))]
pub(crate) fn give_way(program: &mut Command) -> io::Error {
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
