//! A user with a token, a sandbox and a mock site.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::{Program, QUICK_BUILDS, Ran, Sandbox, cargo, shared_target};

use crate::mock::{INPUT, Site, TOKEN};

/// When 2030 day 1 unlocks.
pub const FIRST_UNLOCK: u64 = 1_922_331_600;
pub const DAY: u64 = 24 * 3600;
/// Long enough for a first build on a busy machine. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct User {
    pub files: Sandbox,
    pub site: Site,
    /// Where commands are called, from the sandbox's folder.
    folder: &'static str,
}

impl User {
    /// With the sample program, which solves 2030 day 1 and has no source here.
    #[allow(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Self {
        Self { files: Sandbox::new(Program::Sample), site: Site::start(), folder: "" }
    }

    pub fn with_input() -> Self {
        let user = Self::new();
        user.write("inputs/2030/01.txt", INPUT).write("inputs/2030/01-example.txt", "1\n3");
        user
    }

    /// With an installed `aoc`, in a project that it made. Projects share a target folder, so each needs its own name.
    pub fn with_project(name: &'static str) -> Self {
        let user = Self { folder: name, ..Self::with_aoc() };
        user.files.write(".cargo/config.toml", QUICK_BUILDS);
        user.files.run(&format!("init {name} --year 2030")).exits(0);
        user
    }

    /// With an installed `aoc`, in an empty folder.
    pub fn with_aoc() -> Self {
        Self { files: Sandbox::new(Program::Aoc), site: Site::start(), folder: "" }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.files.path().join(self.folder).join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        self.files.write(self.path(name).to_str().unwrap(), text);
        self
    }

    pub fn write_at_home(&self, name: &str, text: &str) {
        self.write(self.files.home().join(name).to_str().unwrap(), text);
    }

    /// It is the middle of December 2030.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.files.command(arguments);
        command.current_dir(self.path("")).env("CARGO_TARGET_DIR", shared_target());
        command
            .env("AOC_BASE_URL", &self.site.url)
            .env("AOC_TEST_NOW", (FIRST_UNLOCK + 15 * DAY).to_string());
        command.env("AOC_SESSION", TOKEN).env("AOC_CONTACT", "tester@example.invalid");
        command
    }

    /// Another program, in the folder and with the variables that a command would have.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, value) in self.command("").get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(self.path(""));
        command
    }

    pub fn logged_out(&self, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        command.env_remove("AOC_SESSION");
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }

    /// With one variable set.
    #[track_caller]
    pub fn run_with(&self, name: &str, value: impl ToString, arguments: &str) -> Ran {
        run(self.command(arguments).env(name, value.to_string()))
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        let mut cargo = cargo(&self.path(""));
        cargo.env("CARGO_TARGET_DIR", shared_target()).env("CARGO_NET_OFFLINE", "true");
        Ran::of(cargo.args(arguments.split(' ')))
    }

    /// The path of the project's program, as `cargo build` makes it now.
    pub fn built_program(&self) -> String {
        let built = self.cargo("build --message-format=json").exits(0).json();
        built.iter().find_map(|message| message["executable"].as_str()).unwrap().to_owned()
    }

    /// Runs all the calls at the same time.
    pub fn at_once(&self, calls: impl IntoIterator<Item = Command>) -> Vec<Ran> {
        std::thread::scope(|scope| {
            let threads = calls.into_iter().map(|mut call| scope.spawn(move || run(&mut call)));
            Vec::from_iter(threads).into_iter().map(|thread| thread.join().unwrap()).collect()
        })
    }
}

#[track_caller]
pub fn run(command: &mut Command) -> Ran {
    typing("", command)
}

/// Every run also shows that no token and no control character is printed.
#[track_caller]
pub fn typing(text: &str, command: &mut Command) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(text.as_bytes());
    let ran = Ran::from(child.wait_with_output().unwrap());
    let printed = ran.to_string();
    assert!(
        !printed.contains(TOKEN) && !printed.contains(|c: char| c.is_control() && c != '\n'),
        "{ran}"
    );
    ran
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A command that goes on until it is killed, which dropping it does.
pub struct Background {
    process: Child,
    lines: Receiver<String>,
}

impl Background {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let mut output = BufReader::new(reader).lines().map_while(Result::ok);
        std::thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        Self { process, lines }
    }

    /// Skips to the next line, of either stream, that holds `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        self.up_to(text).lines().last().unwrap().to_owned()
    }

    /// The lines from here to that one.
    #[track_caller]
    pub fn up_to(&self, text: &str) -> String {
        let mut skipped = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(text) {
                return skipped + &line;
            }
            skipped = skipped + &line + "\n";
        }
        panic!("no {text:?} in:\n{skipped}");
    }

    /// Kills it, and sees that every process that it started ends too: they all hold its output open.
    pub fn kill(mut self) {
        self.process.kill().unwrap();
        let end =
            std::iter::repeat_with(|| self.lines.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(mpsc::RecvTimeoutError::Disconnected));
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
