//! Choosing a picture, and drawing it on stdout.

use tests::{Program, Ran, Sandbox};

pub fn islands() -> Sandbox {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.write("inputs/2030/03.txt", "1559\n0152\n");
    sandbox
}

#[test]
fn the_first_in_the_source_is_drawn_unless_one_is_named() {
    let sandbox = islands();
    assert_eq!(sandbox.run("show 3").exits(0).stdout, " ###\n  #\n");
    assert_eq!(sandbox.run("show 2030 3 flood").exits(0).stdout, "   #\n\n");
    assert_eq!(sandbox.run("show 3 flood --with sea=0").exits(0).stdout, "####\n ###\n");
}

#[test]
fn a_picture_takes_the_values_recorded_for_its_input() {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox
        .write("set/2030/01.txt", "2\n3")
        .write("set/answers.toml", "[2030.01]\nwith.factor = 7");
    assert_eq!(sandbox.run("show 1 --input set/2030/01.txt").exits(0).stdout, "35\n");
    assert_eq!(
        sandbox.run("show 1 --input set/2030/01.txt --with factor=2").exits(0).stdout,
        "10\n"
    );
    assert_eq!(sandbox.run("show 1 --example").exits(0).stdout, "10\n");
}

#[test]
fn a_wrong_call_says_what_there_is() {
    let sandbox = islands();
    for (call, words) in [
        ("3 isles", "names to choose from: islands, flood, charted, ebb,"),
        ("2030 2", "2030 day 2 has no #[show(2)]"),
        ("2030", "give [YEAR] DAY [NAME]"),
        ("3 1", "give [YEAR] DAY [NAME]"),
        ("3 flood ebb", "give [YEAR] DAY [NAME]"),
        ("3 --with see=1", "called `see`: this picture takes `sea`"),
        ("3 --out islands.jpg", "ends in .png or .gif"),
    ] {
        sandbox.run(&format!("show {call}")).exits(2).says(words);
    }
}

#[test]
fn list_names_the_pictures() {
    islands().run("list 2030 1").prints("scaled");
    assert_eq!(islands().run("list 2030 1 --json").column("pictures")[0], r#"["scaled"]"#);
}

#[test]
fn a_failure_names_its_cause() {
    let sandbox = islands();
    sandbox.write("bad.txt", "12\n3x").write("low.txt", "12");
    for (call, words) in [
        ("--input bad.txt", "bad.txt:2:2"),
        ("--example", "03-example.txt is missing"),
        ("charted --input low.txt", "nothing to show"),
        ("faulty", "out of paint"),
        ("faulty --with fault=panic", "the easel is upside down"),
        ("faulty --with fault=vast", "2097153 by 2097153 cells passes the limit"),
        ("endless", "limit of 10000 frames"),
        ("frameless", "no frames"),
        ("--size 4000000000", "limit of 2000 columns"),
        ("--size 4000000000 --out vast.png", "limit of 50000000 pixels"),
    ] {
        assert_eq!(sandbox.run(&format!("show 3 {call}")).exits(1).says(words).stdout, "");
    }
}

#[test]
fn a_pipe_gets_characters_and_no_escape_codes() {
    let sandbox = islands();
    assert_eq!(sandbox.run("show 3 written").exits(0).stdout, "10\n51\n55\n92\n\\u{1b}[2J\n");
    assert_eq!(sandbox.run("show 3 charted").exits(0).stdout, "####\n :*=\na\\u{1b}[2J\n## way\n");
    assert_eq!(sandbox.run("show 3 ebb").exits(0).says("last frame").stdout, "####\n ###\n");
}

#[test]
fn a_large_picture_is_scaled_and_keeps_its_proportions() {
    let row = format!("{}{}\n", "0".repeat(300), "9".repeat(100));
    let sandbox = islands();
    sandbox.write("wide.txt", row.repeat(80));
    let scaled =
        |columns: usize, lines| format!("{:>columns$}\n", "#".repeat(columns / 4)).repeat(lines);
    assert_eq!(sandbox.run("show 3 --input wide.txt").exits(0).stdout, scaled(100, 10));
    assert_eq!(sandbox.run("show 3 --input wide.txt --size 20").exits(0).stdout, scaled(20, 2));
}

#[test]
fn colour_puts_two_cells_in_a_character() {
    let sandbox = islands();
    let coloured = |depth| {
        let mut command = sandbox.command("show 3 --size 4");
        Ran::of(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").env("COLORTERM", depth))
            .exits(0)
    };
    let [blue, green] = ["69;169;255", "61;220;132"];
    let blocks = [(blue, blue), (green, blue), (green, green), (green, blue)]
        .map(|(upper, lower)| format!("\x1b[38;2;{upper}m\x1b[48;2;{lower}m▀"));
    assert_eq!(coloured("truecolor").stdout, blocks.concat() + "\x1b[0m\n");
    assert_eq!(coloured("").stdout.matches("\x1b[38;5;").count(), 4);
}
