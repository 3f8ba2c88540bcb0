//! Our end of one worker process.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::worker::{ARGUMENT, MARK, Panicking, WITH_TERMINAL};
use crate::process::{Child, Group, Stopwatch, this_program};

/// How often to look whether the worker lives. A child of the solver's can keep a dead one's output open.
const HEARTBEAT: Duration = Duration::from_millis(200);

pub(super) struct Worker {
    process: Child,
    replies: Receiver<String>,
    /// How many of the next jobs it has already.
    pub queued: usize,
}

pub(super) enum Silence {
    Late,
    Ended(io::Result<ExitStatus>),
    /// It has ended after this panic.
    Aborted(String),
}

impl Worker {
    /// A worker either reads the terminal or leads a group, which ends whatever a solver started.
    pub fn start(with_terminal: bool) -> io::Result<Self> {
        let mut command = Command::new(this_program()?);
        command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.args(with_terminal.then_some(WITH_TERMINAL));
        let group = if with_terminal { Group::Shared } else { Group::Own };
        let mut process = Child::start(&mut command, group)?;
        let output = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            sort_output(BufReader::new(output), io::stderr(), |reply| _ = sender.send(reply))
        });
        Ok(Self { process, replies, queued: 0 })
    }

    pub fn send(&mut self, message: &[u8]) -> io::Result<()> {
        self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(message)
    }

    pub fn receive(&mut self, timeout: Duration) -> Result<String, Silence> {
        let start = Stopwatch::start();
        let mut last_panic = None;
        loop {
            let left = timeout.checked_sub(start.elapsed()).ok_or(Silence::Late)?;
            let has_ended = self.process.has_ended();
            match self.replies.recv_timeout(left.min(HEARTBEAT)) {
                Ok(reply) => match serde_json::from_str(&reply) {
                    Ok(Panicking { panic }) => last_panic = Some(panic),
                    Err(_) => return Ok(reply),
                },
                Err(RecvTimeoutError::Timeout) if !has_ended => {}
                Err(_) if let Some(panic) = last_panic => return Err(Silence::Aborted(panic)),
                Err(_) => return Err(Silence::Ended(self.process.wait())),
            }
        }
    }
}

/// Picks out the replies, and passes on what a solver prints as it comes. That keeps stdout for results.
fn sort_output(
    mut output: impl BufRead,
    mut printed: impl Write,
    mut reply: impl FnMut(String),
) -> io::Result<()> {
    let mut is_mid_line = false;
    loop {
        let bytes = output.fill_buf()?;
        let plain = &bytes[..memchr::memchr(MARK[0], bytes).unwrap_or(bytes.len())];
        if let Some(&last) = plain.last() {
            _ = printed.write_all(plain);
            is_mid_line = last != b'\n';
            let length = plain.len();
            output.consume(length);
            continue;
        }
        let mut matched = 0;
        while matched < MARK.len() && output.fill_buf()?.first() == Some(&MARK[matched]) {
            output.consume(1);
            matched += 1;
        }
        if (1..MARK.len()).contains(&matched) {
            _ = printed.write_all(&MARK[..matched]);
            is_mid_line = true;
            continue;
        }
        // The next row of results starts on a line of its own.
        if std::mem::take(&mut is_mid_line) {
            _ = printed.write_all(b"\n");
        }
        let mut line = String::new();
        if output.read_line(&mut line)? == 0 {
            return Ok(());
        }
        reply(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_are_found_however_the_output_is_cut() {
        let output = [b"a\0\0aoc-b", MARK, b"1\n", MARK, b"2\nc\n", MARK, b"3\nd"].concat();
        for piece in 1..output.len() {
            let (mut printed, mut replies) = (Vec::new(), String::new());
            sort_output(BufReader::with_capacity(piece, &output[..]), &mut printed, |reply| {
                replies += &reply
            })
            .unwrap();
            assert_eq!((&printed[..], &*replies), (&b"a\0\0aoc-b\nc\nd\n"[..], "1\n2\n3\n"));
        }
    }
}
