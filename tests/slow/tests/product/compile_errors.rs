//! Each misuse of a macro is one readable error. `TRYBUILD=overwrite` rewrites the expected messages.

#[test]
fn misuse_is_explained() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
