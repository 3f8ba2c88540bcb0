//! One run of a program that may hang, start others, or print without end.

use std::env;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::excerpt::excerpt;
use super::{Child, Group};
use crate::files::is_same_file;

const POLL: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub(crate) struct Output {
    /// `None` if it was stopped.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

/// The program that a user would get by typing `name` in `folder`.
pub(crate) fn command(name: &str, folder: &Path) -> Command {
    let restored = path_before_uvx();
    let is_path = name.contains(['/', MAIN_SEPARATOR]);
    let program = if is_path { folder.join(name) } else { name.into() };
    // `Command` alone would find neither a program in `folder`, as cmd does, nor a launcher such as `npx.cmd`.
    #[cfg(windows)]
    let program = {
        let folders = restored.clone().or_else(|| env::var_os("PATH"));
        let on_path = |_| which::which_in(name, folders, folder);
        which::which(folder.join(name)).or_else(on_path).unwrap_or(program)
    };
    let mut command = Command::new(program);
    command.current_dir(folder);
    if let Some(folders) = restored {
        command.env("PATH", folders);
    }
    command
}

/// `uvx` puts the environment that it has made for `aoc` first on `PATH`, and its Python lacks the user's packages.
/// That folder goes last, where it still serves a user who has no other Python. `None` if `uvx` did not start us.
fn path_before_uvx() -> Option<OsString> {
    env::var_os("UV")?;
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
    let first = folders.first()?;
    let is_ours = is_same_file(first, env::current_exe().ok()?.parent()?);
    // `uv run` starts us in the user's own environment, and says so.
    let is_users = env::var_os("VIRTUAL_ENV").is_some_and(|active| first.starts_with(active));
    if !is_ours || is_users {
        return None;
    }
    folders.rotate_left(1);
    env::join_paths(folders).ok()
}

/// However it ends, nothing that it started is left running.
pub(crate) fn capture(mut command: Command, must_stop: impl Fn() -> bool) -> io::Result<Output> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Child::start(&mut command, Group::Own)?;
    let stdout = collect(child.stdout.take());
    let stderr = collect(child.stderr.take());

    let mut printed = None;
    let status = loop {
        // The end of the output is the quickest sign that the program is ending.
        match printed {
            None => printed = stdout.recv_timeout(POLL).ok(),
            Some(_) => std::thread::sleep(POLL / 100),
        }
        if child.has_ended() {
            break Some(child.wait()?);
        }
        if must_stop() {
            break None;
        }
    };
    drop(child);
    // A process that has left the group may hold a pipe open for ever.
    let rest = |pipe: &Receiver<String>| pipe.recv_timeout(100 * POLL).unwrap_or_default();
    Ok(Output { status, stdout: printed.unwrap_or_else(|| rest(&stdout)), stderr: rest(&stderr) })
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let bytes = excerpt(pipe?);
        let text = String::from_utf8_lossy(&bytes);
        sender.send(anstream::adapter::strip_str(&text).to_string()).ok()
    });
    receiver
}
