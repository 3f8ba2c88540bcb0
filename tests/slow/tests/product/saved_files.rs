//! Files as people really save them, on every puzzle.

use serde_json::Value;
use tests::{Program, Sandbox};

use crate::stock::data_files;

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> Vec<u8> {
    text.lines().enumerate().flat_map(|(row, line)| change(row, line).into_bytes()).collect()
}

fn field(lines: &[Value], name: &str) -> Vec<Value> {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn harmless_differences_give_the_same_answers() {
    let mut faults = Vec::new();
    for file in data_files().iter().filter(|file| file.is_stock) {
        let text = &file.text;
        let clean = field(&file.solve_each(&[text])[0], "answer");
        assert!(clean.iter().all(Value::is_string), "{}", file.which);
        let forms: [(&str, Vec<u8>); 12] = [
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR CR LF", text.replace('\n', "\r\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            (
                "mixed line ends",
                each_line(text, |row, line| format!("{line}{}", ["\n", "\r", "\r\n"][row % 3])),
            ),
            ("a byte-order mark", format!("\u{feff}{text}").into()),
            (
                "UTF-16",
                format!("\u{feff}{}", text.replace('\n', "\r\n"))
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect(),
            ),
            ("no final newline", text.trim_end_matches('\n').into()),
            ("blank lines at both ends", format!("\n\n{text}\n\n").into()),
            ("lines of spaces at both ends", format!("  \n{text} \n").into()),
            ("spaces added", each_line(text, |_, line| format!("{line}  \n"))),
            (
                "spaces added to some lines",
                each_line(text, |row, line| format!("{line}{}\n", " ".repeat(row % 3))),
            ),
            ("spaces stripped", each_line(text, |_, line| format!("{}\n", line.trim_end()))),
        ];
        let texts = Vec::from_iter(forms.iter().map(|(_, bytes)| bytes));
        for ((form, _), lines) in forms.iter().zip(file.solve_each(&texts)) {
            if field(&lines, "answer") != clean {
                faults.push(format!("{} with {form}: {:?}", file.which, field(&lines, "error")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_is_not_the_input_gets_a_message_with_the_cause_or_the_line() {
    let mut faults = Vec::new();
    for file in data_files().iter().filter(|file| file.is_stock) {
        let text = &file.text;
        let spaced = if text.contains(' ') {
            text.replace(' ', "\u{a0}")
        } else {
            text.replacen('\n', "\u{a0}\n", 1)
        };
        let mut forms = vec![
            (format!("```\n{text}```\n"), "Markdown fence"),
            ("Puzzle inputs differ by user.  Please log in.\n".to_owned(), "log in"),
        ];
        // That puzzle is about skipping noise, so any text is an input of it.
        if file.which != "2024 3" {
            forms.extend([
                (format!("My input, day 9:\n{text}"), "given.txt:"),
                (format!("Input\n\n{text}"), "given.txt:"),
                (spaced, "\\u{a0}"),
            ]);
        }
        let texts = Vec::from_iter(forms.iter().map(|(saved, _)| saved));
        for ((saved, expected), lines) in forms.iter().zip(file.solve_each(&texts)) {
            for line in lines {
                if line["status"] != "error" || !line["error"].as_str().unwrap().contains(expected)
                {
                    faults.push(format!(
                        "{} on {:.30}: no {expected:?} in {}",
                        file.which,
                        format!("{saved:?}"),
                        line["error"]
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_path_may_hold_spaces_and_any_script() {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    sandbox.write("мои 入力/2022/01.txt", "5\n\n7\n\n1\n1\n");
    let ran =
        tests::Ran::of(sandbox.command("run 2022 1 --json --inputs").arg("мои 入力")).exits(0);
    assert_eq!(ran.column("answer"), ["7", "14"]);
}
