//! The pages that a reader follows word by word, with no token.
//!
//! - A block after a paragraph that says "save" and ends in a path and a colon is written to that file.
//! - A block after any other paragraph that ends so is what the file must hold.
//! - In a `console` block each `$` line is run, and must print the lines below it, in their order. Times may differ,
//!   and `...` stands for the rest of a line. It may print more, as cargo does when it builds.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tests::user::User;
use tests::{QUICK_BUILDS, workspace};

struct Reader {
    user: User,
    folder: PathBuf,
    commands_run: usize,
}

impl Reader {
    fn follow(page: &str) -> Self {
        let user = User::with_aoc();
        user.write(".cargo/config.toml", QUICK_BUILDS);
        let mut reader = Self { folder: user.path(""), user, commands_run: 0 };

        let text = fs::read_to_string(workspace().join(page)).unwrap();
        let pieces = Vec::from_iter(text.split("```"));
        for [prose, block] in pieces.as_chunks().0 {
            let (language, block) = block.split_once('\n').unwrap();
            let paragraph = prose.trim_end().rsplit("\n\n").next().unwrap();
            if language == "console" {
                reader.type_in(block);
            } else if let Some(start) = paragraph.strip_suffix("`:") {
                let path = reader.folder.join(start.rsplit('`').next().unwrap());
                if paragraph.to_lowercase().contains("save") {
                    reader.user.write(path.to_str().unwrap(), block);
                }
                assert_eq!(fs::read_to_string(&path).unwrap(), block, "in {}", path.display());
            }
        }
        assert_eq!(reader.user.site.lines(), [""; 0], "the site was contacted");
        reader
    }

    fn type_in(&mut self, block: &str) {
        for exchange in format!("\n{block}").split("\n$ ").skip(1) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            if let Some(folder) = line.strip_prefix("cd ") {
                self.folder.push(folder);
                continue;
            }
            let (succeeded, printed) = self.run(line);
            assert_eq!(succeeded, !shown.contains(" is wrong "), "`{line}` printed:\n{printed}");
            let missing = first_missing(shown, &printed);
            assert_eq!(missing, None, "`{line}` printed:\n{printed}");
            self.commands_run += 1;
        }
    }

    /// Whether the command succeeded, and both of its streams as a terminal would show them.
    fn run(&self, line: &str) -> (bool, String) {
        let (mut screen, writer) = std::io::pipe().unwrap();
        let (line, stdout): (_, Stdio) = match line.split_once(" > ") {
            Some((line, file)) => (line, File::create(self.folder.join(file)).unwrap().into()),
            None => (line, writer.try_clone().unwrap().into()),
        };
        let mut child = self.command(line).stdout(stdout).stderr(writer).spawn().unwrap();
        let mut printed = String::new();
        screen.read_to_string(&mut printed).unwrap();
        (child.wait().unwrap().success(), printed)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = match line.split_once(' ').unwrap() {
            ("aoc", arguments) => self.user.command(arguments),
            ("cargo", arguments) => {
                let mut cargo = self.user.program(env!("CARGO"));
                cargo.args(arguments.split(' '));
                cargo
            }
            _ => panic!("this test cannot run `{line}`"),
        };
        command.env_remove("AOC_SESSION").env_remove("AOC_CONTACT");
        command.current_dir(&self.folder).stdin(Stdio::null());
        command
    }
}

/// The first line of `shown` that is not in its place in `printed`.
fn first_missing<'a>(shown: &'a str, printed: &str) -> Option<&'a str> {
    let mut printed = printed.lines().map(comparable);
    shown.lines().find(|&line| {
        let wanted = comparable(line);
        !printed.any(|line| match wanted.strip_suffix("...") {
            Some(start) => line.starts_with(start),
            None => line == wanted,
        })
    })
}

/// The line without its times, its padding, and the backslashes of a path on Windows.
fn comparable(line: &str) -> String {
    let mut words = Vec::new();
    for word in line.split_whitespace() {
        match word {
            "ns" | "µs" | "ms" | "s" => _ = words.pop(),
            _ => words.push(word),
        }
    }
    words.join(" ").replace('\\', "/")
}

#[test]
fn the_tutorial() {
    let reader = Reader::follow("docs/tutorial.md");
    assert_eq!(reader.commands_run, 8);
    let day = reader.user.read("practice/src/y2099/day01.rs");
    assert!(day.contains("#[day(1, part = 1, answer = 115)]"), "{day}");
}

#[test]
fn the_example_of_diagnose_which_the_readme_repeats() {
    assert_eq!(Reader::follow("docs/diagnose.md").commands_run, 2);
    let [on_page, in_readme] =
        ["docs/diagnose.md", "README.md"].map(|page| super::manual::blocks(page, "console"));
    assert!(on_page[0].ends_with(&in_readme[0]));
}

#[test]
fn the_outputs_on_the_reference_pages() {
    assert_eq!(Reader::follow("docs/commands.md").commands_run, 2);
    assert_eq!(Reader::follow("docs/debugging.md").commands_run, 2);
}

#[test]
fn only_times_and_padding_may_differ() {
    let printed = "Compiling\npart 1   3.1 ms  115\nok. 4 passed; 0 failed";
    assert_eq!(first_missing("part 1 802 ns 115\nok. 4 passed; ...", printed), None);
    assert_eq!(first_missing("part 1 802 ns 116", printed), Some("part 1 802 ns 116"));
    assert_eq!(first_missing("ok. ...\nCompiling", printed), Some("Compiling"));
}
