//! `aoc watch`.

use crate::user::{Background, User};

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
