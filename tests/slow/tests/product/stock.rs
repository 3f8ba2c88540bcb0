//! Our own solvers, through an installed `aoc`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use tests::{Program, Ran, Sandbox, shared_set, workspace};

/// One of the files in `solutions/data`.
pub struct DataFile {
    /// "2022 16".
    pub which: String,
    pub is_stock: bool,
    pub text: String,
}

impl DataFile {
    /// For each of `texts`, the JSON lines of this file's day on it. One process solves them all, as an input set.
    pub fn solve_each<Text: AsRef<[u8]>>(&self, texts: &[Text]) -> Vec<Vec<Value>> {
        let sandbox = Sandbox::new(Program::OptimisedAoc);
        let (year, day) = self.which.split_once(' ').unwrap();
        let name = |index: usize| format!("{day:0>2}-{index}-given");
        // `check` runs only the parts that have an answer, so each gets one, to be missed.
        let mut answers = String::new();
        for (index, text) in texts.iter().enumerate() {
            sandbox.write(&format!("set/{year}/{}.txt", name(index)), text);
            answers += &format!("[{year}.{}]\npart1 = ''\npart2 = ''\n", name(index));
        }
        let lines = sandbox.write("set/answers.toml", answers).run("check set --json").json();

        let is_last_day = day == "25" || self.which == "2025 12";
        let lines_of = |index: usize| {
            let is_on_it = |line: &&Value| line["input"].as_str().unwrap().contains(&name(index));
            let parts = Vec::from_iter(lines.iter().filter(is_on_it).cloned());
            assert_eq!(parts.len(), if is_last_day { 1 } else { 2 }, "{}", self.which);
            parts
        };
        (0..texts.len()).map(lines_of).collect()
    }
}

/// Every stock input and example, or with `AOC_ONLY="2022 16"`, that day's.
pub fn data_files() -> Vec<DataFile> {
    let mut files = Vec::new();
    let folders = fs::read_dir(workspace().join("solutions/data")).unwrap();
    for folder in folders.map(|folder| folder.unwrap().path()).filter(|path| path.is_dir()) {
        let year = folder.file_name().unwrap().display();
        for file in fs::read_dir(&folder).unwrap() {
            let path = file.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let which = format!("{year} {}", stem[..2].trim_start_matches('0'));
            files.push(DataFile {
                which,
                is_stock: stem.len() == 2,
                text: fs::read_to_string(&path).unwrap(),
            });
        }
    }
    files.retain(|file| std::env::var("AOC_ONLY").ok().is_none_or(|only| only == file.which));
    files.sort_by(|a, b| (&a.which, &a.text).cmp(&(&b.which, &b.text)));
    assert!(!files.is_empty());
    files
}

/// The plain variants whose method cannot reach the real size, so that they refuse the stock input by a limit.
const TOO_SLOW: &str = "
    2015/19.2 2015/20.1 2015/20.2 2015/24.1 2015/24.2 2016/11.2 2016/23.2
    2017/20.2 2017/23.2 2017/24.1 2017/24.2 2018/19.2 2018/21.2
    2023/8.2 2023/19.2 2023/20.2 2023/21.2 2023/23.2 2023/25.1 2025/12.1";

/// The lines of `list` for our own solvers under this variant's name, where `None` is the main one.
fn registered(variant: Option<&str>) -> Vec<Value> {
    let mut solvers = Sandbox::new(Program::OptimisedAoc).run("list --json").json();
    solvers.retain(|line| line["shipped"] == true && line["variant"].as_str() == variant);
    solvers
}

/// "2023/19.2".
fn puzzle(line: &Value) -> String {
    format!("{}/{}.{}", line["year"], line["day"], line["part"])
}

/// The puzzles of the lines that are not right, each of which must have been refused by a limit.
fn over_a_limit(lines: &[Value]) -> Vec<String> {
    let others = Vec::from_iter(lines.iter().filter(|line| line["status"] != "right"));
    assert!(others.iter().all(|line| line["over_limit"] == true), "{others:#?}");
    others.into_iter().map(puzzle).collect()
}

#[test]
fn every_part_is_right_on_its_built_in_input() {
    let lines = Sandbox::new(Program::OptimisedAoc).run("run --json").json();
    let right =
        lines.iter().filter(|line| line["status"] == "right" && line["input_kind"] == "stock");
    assert_eq!(
        Vec::from_iter(right.map(puzzle)),
        Vec::from_iter(registered(None).iter().map(puzzle))
    );
}

#[test]
fn the_plain_variants_confirm_the_recorded_answers() {
    let lines = Sandbox::new(Program::OptimisedAoc).run("run --json --variant plain").json();
    assert_eq!(lines.len(), registered(Some("plain")).len());
    assert_eq!(over_a_limit(&lines), Vec::from_iter(TOO_SLOW.split_whitespace()));
}

#[test]
fn every_part_agrees_with_its_plain_variant_on_small_inputs() {
    let ran = Sandbox::new(Program::OptimisedAoc).run("stress --seeds 12 --scale 0.05").exits(0);
    let agreeing = ran.stdout.matches("agree on 12 inputs").count();
    assert_eq!(agreeing, registered(Some("plain")).len(), "{ran}");
}

#[test]
fn a_plain_variant_that_meets_its_limit_does_not_differ() {
    let ran = Sandbox::new(Program::OptimisedAoc).run("stress 2023 25 --seeds 20").exits(0);
    ran.prints("agree on").says("where the variant meets its limit");
}

#[test]
fn unusual_inputs_get_their_answers_and_refusals() {
    Sandbox::new(Program::OptimisedAoc).run("check --unusual").exits(0).prints("as expected");
}

fn check(set: &str, flags: &str) -> Ran {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    Ran::of(sandbox.command(&format!("check --json {flags}")).arg(shared_set(set)))
}

/// How many answers the set has for the seasons that we ship. A season with no solvers is not shipped yet.
fn shipped_answers(set: &str) -> usize {
    let years = BTreeSet::from_iter(registered(None).iter().map(|line| line["year"].to_string()));
    let text = fs::read_to_string(shared_set(set).join("answers.toml")).unwrap();
    let tables = format!("\n{text}");
    let shipped = tables.split("\n[").skip(1).filter(|table| years.contains(&table[..4]));
    shipped.map(|table| table.matches("\npart").count()).sum()
}

#[test]
#[ignore = "needs ../shared"]
fn every_answer_of_every_set_comes_out() {
    let mut checked = 0;
    for folder in fs::read_dir(shared_set("")).unwrap().map(Result::unwrap) {
        let set = folder.file_name().into_string().unwrap();
        if set == "beyond" || !folder.path().join("answers.toml").exists() {
            continue;
        }
        let expected = shipped_answers(&set);
        if expected > 0 {
            let lines = check(&set, "").json();
            let others = Vec::from_iter(lines.iter().filter(|line| line["status"] != "right"));
            assert!(others.is_empty(), "{others:#?}");
            assert_eq!(lines.len(), expected, "{set}");
        }
        checked += expected;
    }
    assert!(checked > 0);
}

#[test]
#[ignore = "needs ../shared"]
fn the_plain_variants_are_right_on_real_inputs() {
    for set in ["norvig", "examples"] {
        for puzzle in over_a_limit(&check(set, "--variant plain").json()) {
            assert!(TOO_SLOW.split_whitespace().any(|known| known == puzzle), "{set}: {puzzle}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn extreme_inputs_are_right_or_refused_by_a_limit() {
    let lines = check("beyond", "").json();
    assert_eq!(lines.len(), shipped_answers("beyond"));
    over_a_limit(&lines);
}

#[test]
#[ignore = "needs ../shared"]
fn an_input_with_two_answers_is_refused() {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    for (day, name, words) in [
        (14, "plain-block-before-the-tree", ["1234", "7321"]),
        (24, "two-sets-of-swaps-mend-it", ["fnj", "ddc"]),
    ] {
        let text = fs::read(shared_set("refused").join(format!("2024/{day}-{name}.txt"))).unwrap();
        let line = sandbox.solve(&format!("2024 {day} 2"), text).remove(0);
        let error = line["error"].as_str().unwrap_or_default();
        assert!(words.iter().all(|word| error.contains(word)), "{line}");
    }
}
