//! The tests of one of our seasons.
//!
//! In a user's crate each attribute leaves a `#[test]`, for which cargo compiles the crate a second time. With all our
//! seasons that would take minutes, so here the same tests, with the same bodies, are made from the registry.

use std::path::Path;
use std::process::ExitCode;

use aoc_core_lib::date::Date;
use aoc_core_lib::registry::{Part, Registry};
use aoc_core_lib::{shipped, testing};
use libtest_mimic::{Arguments, Trial};

/// Takes the arguments that `cargo test` passes on, such as `day14` or `--ignored`.
pub fn run() -> ExitCode {
    let registry = Registry::get();
    assert!(!registry.parts.is_empty(), "no day is linked in, so nothing would be tested");
    let mut tests = Vec::from_iter(registry.parts.iter().flat_map(|part| tests_of(part)));
    for &generator in registry.generators.iter().filter(|it| it.stock_seed.is_some()) {
        let name = name(generator.origin.date, "stock");
        tests.push(test(name, move || testing::test_stock(generator)));
    }
    for &inputs in &registry.unusual_inputs {
        let name = name(inputs.origin.date, "unusual_inputs");
        tests.push(test(name, move || testing::test_unusual_inputs(inputs)));
    }
    for &package in &registry.seasons {
        let name = "no_test_is_left_unbuilt".to_owned();
        tests.push(test(name, move || assert_no_test_attribute(&Path::new(package).join("src"))));
    }
    tests.sort_by(|a, b| a.name().cmp(b.name()));
    let mut arguments = Arguments::from_args();
    // A line for each would be two thousand lines, so only the tests that were asked for by name get one.
    arguments.quiet |= arguments.filter.is_none() && arguments.format.is_none() && !arguments.list;
    if arguments.quiet {
        keep_quiet_about_overflows();
    }
    libtest_mimic::run(&arguments, tests).exit_code()
}

/// Some unusual inputs are meant to overflow, and a test that passes should print no panic. One that fails still says why.
fn keep_quiet_about_overflows() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if shipped::overflow(panic.payload()).is_none() {
            print(panic);
        }
    }));
}

fn tests_of(part: &'static Part) -> Vec<Trial> {
    let name = |what: &str| name(part.origin.date, &format!("part{}_{what}", part.part));
    let answer = test(name(part.variant.unwrap_or("answer")), move || testing::test_answer(part));
    // The test of one of our variants runs only its examples, which are never slow.
    let mut tests =
        vec![answer.with_ignored_flag(part.ignored.is_some() && part.variant.is_none())];
    for (index, example) in part.examples.iter().enumerate() {
        let what = if index == 0 { "example".to_owned() } else { format!("example_{}", index + 1) };
        if example.answer.is_some() {
            tests.push(test(name(&what), move || testing::test_example(part, index)));
        }
    }
    tests
}

/// As it would be in a project from `aoc init`: `y2022::day14::day14_part1_answer`.
fn name(Date { year, day }: Date, what: &str) -> String {
    format!("y{year}::day{day:02}::day{day:02}_{what}")
}

/// `body` fails by panicking.
fn test(name: String, body: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        body();
        Ok(())
    })
}

/// A `#[test]` that was written by hand in a season would never run, and must not look as if it passed.
fn assert_no_test_attribute(path: &Path) {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .for_each(|it| assert_no_test_attribute(&it.unwrap().path()));
    }
    assert!(
        !String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains("#[test]"),
        "the #[test] in {} is never built. Use `unusual_inputs!`, or a file in the season's tests/",
        path.display()
    );
}
