//! The macros of `aoc-core`, which re-exports and documents them. Depend on that crate, not this one.

mod arguments;
mod call;
mod day;
mod generator;
mod input;
mod pattern;
mod show;

use proc_macro::TokenStream;

#[proc_macro_attribute]
pub fn day(arguments: TokenStream, item: TokenStream) -> TokenStream {
    day::day(arguments.into(), item.into()).into()
}

#[proc_macro_attribute]
pub fn example(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    day::stray_example(item.into()).into()
}

#[proc_macro_attribute]
pub fn input(arguments: TokenStream, item: TokenStream) -> TokenStream {
    input::input(&arguments.into(), item.into()).into()
}

#[proc_macro_attribute]
pub fn generator(arguments: TokenStream, item: TokenStream) -> TokenStream {
    generator::generator(arguments.into(), item.into()).into()
}

#[proc_macro_attribute]
pub fn show(arguments: TokenStream, item: TokenStream) -> TokenStream {
    show::show(arguments.into(), item.into()).into()
}

// Documented where `aoc-core` re-exports it.
#[proc_macro]
pub fn parse(tokens: TokenStream) -> TokenStream {
    pattern::parse(tokens.into()).into()
}
