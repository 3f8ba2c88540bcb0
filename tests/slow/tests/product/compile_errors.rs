//! Each misuse of a macro is one readable error. `TRYBUILD=overwrite` rewrites the expected messages.

#[test]
fn misuse_is_explained() {
    // A pattern that matches no file would pass.
    assert!(std::fs::read_dir("tests/ui").unwrap().next().is_some());
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
