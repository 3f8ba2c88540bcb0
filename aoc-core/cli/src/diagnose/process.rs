//! One run of a program that may hang, start others, or print without end.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use process_wrap::std::CommandWrap;

const POLL: Duration = Duration::from_millis(20);
/// In bytes: how much is kept of each end of an output.
const KEPT: usize = 1 << 16;

pub(super) struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// `None` if it was stopped. Either way, nothing that it started is left running.
pub(super) fn run(
    mut command: Command,
    must_stop: impl Fn() -> bool,
) -> io::Result<Option<Output>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn()?;
    let (stdout, stderr) = (collect(child.stdout().take()), collect(child.stderr().take()));

    let mut printed = None;
    let status = loop {
        // The end of the output is the quickest sign that the program is ending.
        match printed {
            None => printed = stdout.recv_timeout(POLL).ok(),
            Some(_) => std::thread::sleep(POLL / 100),
        }
        match child.try_wait() {
            Ok(None) if !must_stop() => {}
            ended => break ended,
        }
    };
    _ = child.kill();
    // A process that has left the group may hold a pipe open for ever.
    let rest = |pipe: &Receiver<String>| pipe.recv_timeout(100 * POLL).ok();
    Ok(status?.and_then(|status| {
        Some(Output { status, stdout: printed.or_else(|| rest(&stdout))?, stderr: rest(&stderr)? })
    }))
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        while pipe.by_ref().take(KEPT as u64).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
            if bytes.len() > 2 * KEPT {
                bytes.drain(KEPT..bytes.len() - KEPT);
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        sender.send(anstream::adapter::strip_str(&text).to_string()).ok()
    });
    receiver
}
