//! The macros of `aoc-core`, which re-exports and documents them. Depend on that crate, not this one.

mod pattern;

// Documented where `aoc-core` re-exports it.
#[proc_macro]
pub fn parse(tokens: proc_macro::TokenStream) -> proc_macro::TokenStream {
    pattern::parse(tokens.into()).into()
}
