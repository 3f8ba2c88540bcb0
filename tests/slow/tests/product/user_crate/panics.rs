//! The line that a panic inside the standard library is blamed on, in optimised code.

use tests::UserCrate;

const MAIN: &str = r"aoc_core::main!();

#[aoc_core::day(1, part = 1)]
fn total(text: &str) -> u8 {
    text.bytes().sum()
}

#[aoc_core::day(1, part = 2)]
#[inline(never)]
fn product(text: &str) -> u8 {
    text.bytes().product()
}
";

#[test]
fn a_panic_in_a_last_call_is_blamed_on_the_function_and_not_its_attribute() {
    let project = UserCrate::new("panics2030", true);
    project.write("src/main.rs", MAIN).write("inputs/2030/01.txt", "xyz");
    let ran = project.cargo("run -q --config=profile.dev.package.panics2030.opt-level=3 -- run 1");
    let ran = ran.exits(1).says("part 1: panicked at src/main.rs:5:");
    // A function that jumps to its last call leaves no frame, so only its first line is known.
    let is_blamed = |line| ran.stderr.contains(&format!("part 2: panicked at src/main.rs:{line}:"));
    assert!(is_blamed(10) || is_blamed(11), "{ran}");
}
