//! Which file is the input, and which answer belongs to it.

use tests::{Program, Ran, Sandbox};

fn with_stock() -> Sandbox {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.write("data/2030/01.txt", "6");
    sandbox
}

#[test]
fn a_stock_input_is_labelled() {
    with_stock().run("run 1").exits(0).prints("data/2030/01.txt (stock)").says("not yours");
}

#[test]
fn the_personal_input_comes_first_and_is_not_held_to_the_stock_answer() {
    let sandbox = with_stock();
    sandbox.write("inputs/2030/01.txt", "5");
    assert_eq!(sandbox.run("run 1 --json").exits(0).column("status"), ["unchecked"; 2]);
    sandbox.write("inputs/answers.toml", "[2030.01]\npart2 = 50");
    assert_eq!(sandbox.run("run 1 --json").exits(0).column("status"), ["unchecked", "right"]);
}

#[test]
fn a_given_file_is_held_to_its_own_answer_only() {
    let sandbox = with_stock();
    sandbox.write("other.txt", "5").write("set/2030/01-a.txt", "5");
    sandbox.write("set/answers.toml", "[2030.01-a]\nwith.factor = 3\npart1 = '15'");
    for (file, expected) in
        [("other.txt", "-"), ("./data/2030/01.txt", "6"), ("set/2030/01-a.txt", "15")]
    {
        assert_eq!(
            sandbox.run(&format!("run 1 1 --json --input {file}")).exits(0).column("expected"),
            [expected]
        );
    }
}

#[test]
fn the_flag_moves_the_inputs_and_so_does_the_variable() {
    let sandbox = with_stock();
    sandbox.write("a/2030/01.txt", "1").write("b/2030/01.txt", "2");
    let answer =
        |call| Ran::of(sandbox.command(call).env("AOC_INPUTS", "a")).exits(0).column("answer");
    assert_eq!(answer("1 1 --json"), ["1"]);
    assert_eq!(answer("--inputs b run 1 1 --json"), ["2"]);
}

#[test]
fn another_tools_layout_is_read_in_place() {
    let sandbox = with_stock();
    sandbox
        .write("aoc.toml", "input-path = 'input/{year}/day{day}.txt'")
        .write("input/2030/day1.txt", "9");
    assert_eq!(sandbox.run("1 1 --json").exits(0).column("input"), ["input/2030/day1.txt"]);
    sandbox.write("aoc.toml", "input-path = 'day{dd}.txt'").run("1").exits(1).says("aoc.toml:1:1");
}

#[test]
fn a_missing_or_empty_input_is_one_message() {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.run("run 1").exits(1).says("inputs/2030/01.txt is missing").says("aoc download 2030 1");
    sandbox
        .write("inputs/2030/01.txt", "\r\n")
        .run("run 1")
        .exits(1)
        .says("inputs/2030/01.txt is empty");
    sandbox
        .write("data/2030/01.txt", "6")
        .run("run 1")
        .exits(0)
        .says("is empty, so the stock input was used");
}

#[test]
fn an_input_over_the_size_limit_is_refused() {
    let sandbox = Sandbox::new(Program::Sample);
    // Far more than could be read. Only on Windows would that many zeros take room on the disk.
    let bytes = if cfg!(windows) { 65 << 20 } else { 1 << 40 };
    std::fs::File::create(sandbox.path().join("huge.txt")).unwrap().set_len(bytes).unwrap();
    sandbox.run("run 1 --input huge.txt").exits(1).says("limit of 64 MB");
}
