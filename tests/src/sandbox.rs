//! An installed program in an empty folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::programs::{Program, forget_package};

pub struct Sandbox {
    folder: TempDir,
    program: PathBuf,
    home: TempDir,
    _bin: TempDir,
}

impl Sandbox {
    pub fn new(program: Program) -> Self {
        // Out of cargo's profile folder, a program counts as installed. A link is quicker than a copy.
        let built = program.path();
        let is_profile = |folder: &&Path| folder.ends_with("debug") || folder.ends_with("release");
        let target = built.ancestors().find(is_profile).unwrap().parent().unwrap();
        let bin = tempfile::tempdir_in(target).unwrap();
        let program = bin.path().join(built.file_name().unwrap());
        fs::hard_link(&built, &program).unwrap();
        let [folder, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        Self { folder, program, home, _bin: bin }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// What the program takes for the user's home folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        write(&self.path().join(name), contents);
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program with these space-separated arguments, to be run in the folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.path()).args(arguments.split_whitespace());
        command.env_remove("CLICOLOR_FORCE");
        forget_package(&mut command);
        self.isolate(&mut command);
        command
    }

    /// Keeps the program from the real site and from the real user's settings.
    fn isolate(&self, command: &mut Command) {
        // Nothing can listen on port 0.
        command.env("AOC_BASE_URL", "http://127.0.0.1:0").env("CARGO_NET_OFFLINE", "true");
        command.env("HOME", self.home()).env("USERPROFILE", self.home());
        for name in ["XDG_CONFIG_HOME", "APPDATA"] {
            command.env(name, self.home().join(".config"));
        }
        for name in ["XDG_CACHE_HOME", "LOCALAPPDATA"] {
            command.env(name, self.home().join(".cache"));
        }
        // The toolchain stays where it is.
        for (name, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let usual = || std::env::home_dir().unwrap_or_default().join(folder).into();
            command.env(name, std::env::var_os(name).unwrap_or_else(usual));
        }
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The JSON lines of the puzzles `which`, such as "2022 5 1", on this text.
    pub fn solve(&self, which: &str, text: impl AsRef<[u8]>) -> Vec<Value> {
        self.write("given.txt", text)
            .run(&format!("run {which} --input given.txt --timeout 60 --json"))
            .json()
    }
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self}");
        self
    }

    /// Asserts that stdout holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} on stdout\n{self}");
        self
    }

    /// Asserts that stderr holds `text`, once.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert_eq!(self.stderr.matches(text).count(), 1, "{text:?} is not on stderr once\n{self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        let lines =
            self.stdout.lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>();
        lines
            .ok()
            .filter(|lines| !lines.is_empty())
            .unwrap_or_else(|| panic!("expected JSON lines\n{self}"))
    }

    /// One field of every JSON line, with `null` as "-".
    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<String> {
        let text = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Null => "-".to_owned(),
            other => other.to_string(),
        };
        self.json().iter().map(|line| text(line.get(field).unwrap())).collect()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl std::fmt::Display for Ran {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "status: {:?}\n--- stdout\n{}--- stderr\n{}",
            self.status, self.stdout, self.stderr
        )
    }
}
