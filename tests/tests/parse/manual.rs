//! The manual is both a page under `docs` and the macro's documentation, whose examples are run.

use std::fs::read_to_string;

use tests::workspace;

#[test]
fn the_two_copies_are_equal() {
    let [page, copy] = ["docs/parse.md", "aoc-macros/src/pattern/manual.md"];
    let read = |file| read_to_string(workspace().join(file)).unwrap();
    assert!(
        read(page) == read(copy),
        "they differ: after you edit the first, run `cp {page} {copy}`"
    );
    assert!(!workspace().join(copy).is_symlink(), "Windows checks a link out as a one-line file");
}
