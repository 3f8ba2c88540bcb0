//! The days in the manual, pasted into a project as a reader would paste them.

use std::fs;

use tests::{UserCrate, workspace};

/// The page's code blocks in that language.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(workspace().join(page)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(&format!("{language}\n")))
        .map(Into::into)
        .collect()
}

/// A project of 2025 with a module for each Rust block of the page.
fn pasted(name: &str, page: &str) -> UserCrate {
    let project = UserCrate::new(&format!("{name}2025"), true);
    let mut main = String::from("aoc_core::main!();\n");
    for (number, block) in blocks(page, "rust").iter().enumerate() {
        project.write(&format!("src/block{number}.rs"), block);
        main += &format!("mod block{number};\n");
    }
    project.write("src/main.rs", main);
    project
}

#[test]
fn the_readme_solves_the_stock_input() {
    let stock = fs::read(workspace().join("solutions/data/2022/04.txt")).unwrap();
    let project = pasted("readme", "README.md");
    project.write("inputs/2022/04.txt", stock).cargo("test day04").exits(0).prints("2 passed");
}

#[test]
fn the_attributes_generate_the_tests_that_their_page_names() {
    let project = pasted("attributes", "docs/attributes.md");
    let words = |with_a, with_z| "ash\n".repeat(with_a) + &"zoo\n".repeat(with_z);
    project.write("inputs/2025/03.txt", words(412, 17));
    project.write("inputs/2025/03-example.txt", words(2, 0));
    project.write("inputs/2025/03-long.txt", words(1, 5));
    project.write("inputs/2025/04.txt", "fig\nmulberry");
    let tests = project.cargo("test block").exits(0).prints("9 passed");
    tests.prints("day03_part2_answer ... ok").prints("day03_part2_example_long ... ok");
}

#[test]
fn stress_finds_the_bug_as_its_page_shows() {
    let page = "docs/debugging.md";
    let stress = pasted("debugging", page).cargo("run -q -- stress 5").exits(1);
    assert_eq!(stress.stdout + &stress.stderr, blocks(page, "text")[1]);
}

#[test]
fn the_pictures_are_drawn() {
    let project = pasted("pictures", "docs/pictures.md");
    project.write("inputs/2025/08.txt", "09\n90");
    project.write("inputs/2025/09.txt", "R\nD\n".repeat(300));
    project.write("inputs/2025/14.txt", "from 0,0 by 1,1");
    project.write("inputs/2025/16.txt", "S.#\n..#");
    project.cargo("run -q -- show 8").exits(0).prints(" #\n#");
    project.cargo("run -q -- show 9").exits(0).prints("600 moves");
    project.cargo("run -q -- show 14").exits(0).prints("199 s");
    project.cargo("run -q -- show 16 far").exits(0).prints("Within 500 steps");
}
