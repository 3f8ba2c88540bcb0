//! `aoc watch`.

use tests::user::{Background, FIRST_UNLOCK, User};

fn day_with(body: &str) -> String {
    format!(
        "aoc_core::main!();
        use aoc_core::prelude::*;
        #[day(1, part = 1, year = 2030)]
        #[example(text = \"ab\", answer = 2)]
        fn solve(text: &str) -> usize {{ {body} }}"
    )
}

#[test]
fn each_save_is_built_and_run_whatever_the_last_one_did() {
    let user = User::with_project("aoc-watched");
    let endless = day_with("println!(\"on {text}\"); loop { std::thread::park() }");
    user.write("src/main.rs", &day_with("no_such_name"));
    let watch = Background::start(user.command("watch 1"));
    watch.shows("cannot find value `no_such_name`");
    watch.shows("the build failed");

    user.write("src/main.rs", &day_with("text.len()"));
    watch.shows("running 2030 day 1 part 1 on part 1 example 1");
    assert!(watch.shows("example 1").contains("right"));
    watch.shows("inputs/2030/01.txt is missing");
    user.write("inputs/2030/01.txt", "abcdefg");
    while !watch.shows("inputs/2030/01.txt").ends_with(" 7") {}

    user.write("src/main.rs", &endless);
    watch.shows("on ab");
    // As many editors save: to another file, and then by a rename.
    user.write("src/.draft", &day_with("text.len() * 11"));
    std::fs::rename(user.path("src/.draft"), user.path("src/main.rs")).unwrap();
    watch.shows("stopped the run");
    watch.shows("22 (expected 2)");
    watch.shows(" 77");

    user.write("src/main.rs", &endless);
    watch.shows("on ab");
    watch.kill();
    assert!(user.site.lines().is_empty());
}

/// Part 2 ends only on a text of two lines.
fn two_parts(example: &str) -> String {
    format!(
        "aoc_core::main!();
        use aoc_core::prelude::*;
        #[day(1, part = 1, year = 2030)]
        {example}
        fn first(text: &str) -> usize {{ text.len() }}
        #[day(1, part = 2, year = 2030)]
        fn second(text: &str) -> &str {{
            while text.lines().count() != 2 {{ std::thread::park() }}
            \"ended\"
        }}"
    )
}

#[test]
fn a_part_with_no_example_of_its_own_never_holds_up_the_input() {
    let user = User::with_project("aoc-unexampled");
    user.write("inputs/2030/01-example.txt", "ab").write("inputs/2030/01.txt", "a\nb");
    user.write("src/main.rs", &two_parts("#[example(answer = 2)]"));
    let mut today = user.command("watch");
    today.env("AOC_TEST_NOW", FIRST_UNLOCK.to_string());
    let watch = Background::start(today);
    watch.shows("running 2030 day 1 part 1 on inputs/2030/01-example.txt");
    let round = watch.up_to("ended");
    assert!(
        round.contains("running 2030 day 1 on inputs/2030/01.txt") && !round.contains("timeout")
    );

    user.write("src/main.rs", &two_parts(""));
    watch.shows("running 2030 day 1 on inputs/2030/01-example.txt, for at most 1s");
    watch.shows("timeout");
    watch.shows("ended");
    watch.kill();

    let watch =
        Background::start(user.write("inputs/2030/01.txt", "a").command("watch 1 2 --timeout 0.2"));
    watch.shows("running 2030 day 1 part 2 on inputs/2030/01.txt");
    assert!(watch.shows("inputs/2030/01.txt").contains("timeout"));
}

#[test]
fn saves_are_seen_after_a_checkout_at_the_input_path_and_in_a_crate_by_path() {
    let user = User::with_project("aoc-followed");
    let manifest = user
        .read("Cargo.toml")
        .replace("[dependencies]", "[dependencies]\ntools.path = '../tools'");
    let tools =
        |factor| user.write("../tools/src/lib.rs", &format!("pub const FACTOR: usize = {factor};"));
    tools(1000).write("../tools/Cargo.toml", "package = { name = 'tools', edition = '2024' }");
    user.write("Cargo.toml", &manifest).write("aoc.toml", "input-path = 'old/{day}.in'");
    user.write("src/main.rs", &day_with("text.len() * tools::FACTOR")).write("old/1.in", "abc");
    let watch = Background::start(user.command("watch 1"));
    watch.shows(" 3000");
    tools(1001);
    watch.shows(" 3003");
    user.write("old/1.in", "abcd");
    watch.shows(" 4004");

    for (folder, file, texts) in [
        (
            "src",
            "src/main.rs",
            [(day_with("5005"), " 5005"), (day_with("text.len() * 1001"), " 4004")],
        ),
        ("inputs", "inputs/2030/01.txt", [("a".repeat(6), " 6006"), ("a".repeat(7), " 7007")]),
    ] {
        _ = std::fs::remove_dir_all(user.path(folder));
        for (text, answer) in texts {
            user.write(file, &text);
            watch.shows(answer);
        }
    }
}
