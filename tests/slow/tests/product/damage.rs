//! Damaged input gets an answer or an error, never a panic or a hang. A solver that hangs is stopped at its 20 s, as a `timeout`.
//!
//! `AOC_DAMAGE_ROUNDS=N` makes a longer run, and `AOC_ONLY="2022 16"` keeps to one day.

use fastrand::Rng;
use serde_json::Value;

use crate::stock::data_files;

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "255",
    "65535",
    "1000000000",
    "2147483647",
    "-2147483648",
    "4000000000",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "340282366920938463463374607431768211456",
];

/// One line of `text` with a character changed, cut short, dropped, doubled, or with an extreme number.
fn damage(text: &str, kind: usize, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let row = rng.usize(..lines.len());
    let line = &mut lines[row];
    let at = line.floor_char_boundary(rng.usize(..=line.len()));
    let next = line.ceil_char_boundary(at + 1);
    match kind % 8 {
        0 => line.replace_range(
            at..next,
            &rng.choice(text.chars().collect::<Vec<_>>()).unwrap().to_string(),
        ),
        1 => line.replace_range(
            at..next,
            &rng.choice((' '..='~').chain("\t\u{a0}é€".chars()).collect::<Vec<_>>())
                .unwrap()
                .to_string(),
        ),
        2 => line.truncate(at),
        3 => drop(lines.remove(row)),
        4 => lines.insert(row, lines[row].clone()),
        5 => lines.truncate(row + 1),
        _ => {
            let is_digit = |character: char| character.is_ascii_digit();
            let digit = line[at..]
                .find(is_digit)
                .map(|offset| at + offset)
                .or(line.find(is_digit))
                .unwrap_or(at);
            let start = line[..digit].trim_end_matches(is_digit).len();
            let end = line.len() - line[digit..].trim_start_matches(is_digit).len();
            line.replace_range(start..end, rng.choice(NUMBERS).unwrap());
        }
    }
    lines.join("\n")
}

/// The later rounds may damage two lines.
fn damaged(text: &str, round: usize) -> String {
    let mut rng = Rng::with_seed(round as u64);
    let text = damage(text, round, &mut rng);
    if round >= 16 && !text.is_empty() && rng.bool() {
        damage(&text, round, &mut rng)
    } else {
        text
    }
}

#[test]
fn damaged_input_never_panics_or_hangs() {
    let rounds = std::env::var("AOC_DAMAGE_ROUNDS").map_or(24, |rounds| rounds.parse().unwrap());
    let mut faults = Vec::new();
    let mut refused = 0;
    for file in data_files() {
        let texts = Vec::from_iter((0..rounds).map(|round| damaged(&file.text, round)));
        for (text, lines) in texts.iter().zip(file.solve_each(&texts)) {
            refused += lines.iter().filter(|line| line["status"] == "error").count();
            let is_fault = |line: &&Value| line["status"] == "panic" || line["status"] == "timeout";
            for line in lines.iter().filter(is_fault) {
                let is_new = |line: &&str| !file.text.lines().any(|old| old == *line);
                let changed = Vec::from_iter(text.lines().filter(is_new));
                faults.push(format!(
                    "{} part {} on {}: {}\n  new lines: {:.200}",
                    file.which,
                    line["part"],
                    line["input"],
                    line["error"],
                    format!("{changed:?}")
                ));
            }
        }
    }
    assert!(refused > 0, "no input was damaged");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
