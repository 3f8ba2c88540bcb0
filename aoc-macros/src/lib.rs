//! The macros of `aoc-core`, which re-exports them. Depend on that crate, not this one.

mod arguments;
mod call;
mod day;
mod editor;
mod function;
mod generator;
mod input;
mod pattern;
mod settings;
mod show;

use proc_macro::TokenStream;

/// Registers a function as the solver of one part, and generates a `#[test]` of its answer.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[day(6, part = 1, year = 2025, answer = 1042, with(letter = 'e'))]
/// #[day(6, part = 2, year = 2025, with(letter = 'q'))]
/// fn tally(text: &str, letter: char) -> usize {
///     text.matches(letter).count()
/// }
/// # fn main() {}
/// ```
///
/// | key | meaning |
/// |---|---|
/// | `part = P` | 1 or 2. Without it the function solves both parts, and returns a pair. |
/// | `answer = A` | An integer or a string. Without it the test is ignored. For both parts, a pair such as `(412, _)`. |
/// | `input = I` | `raw` for the text, or the path of another module, whose [`macro@input`] is then used. |
/// | `year = Y` | Otherwise the last year in the module's path, then `AOC_YEAR` at build time, then `year` in `aoc.toml`. |
/// | `with(name = value)` | Fills the function's further parameters. |
/// | `variant = "name"` | Another solver of the part, tested on the main one's answer and examples. |
///
/// The first parameter gets the value of the module's [`macro@input`], or else the text: by reference, or as a
/// clone if it is owned or `&mut`. The function returns anything `Display`, or an `Option` or `Result` of that.
///
/// An `#[ignore]` below it keeps a slow part's test on the real input from running. Its examples still run.
#[proc_macro_attribute]
pub fn day(arguments: TokenStream, item: TokenStream) -> TokenStream {
    day::day(arguments.into(), item.into()).into()
}

/// One more test for the [`macro@day`] above it.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[day(6, part = 1, year = 2025, with(letter = 'e'))]
/// #[example(answer = 3)] // 2025/06-example.txt, in data/ or inputs/
/// #[example(file = "long", answer = 40)] // 2025/06-long.txt
/// #[example(text = "banana", answer = 2, with(letter = 'n'))]
/// #[example(answer = 3, indented = "
///     one
///       two
///     three
/// ")] // without the indent that all lines share
/// fn tally(text: &str, letter: char) -> usize {
///     text.matches(letter).count()
/// }
/// # fn main() {}
/// ```
#[proc_macro_attribute]
pub fn example(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    day::stray_example(item.into()).into()
}

/// Marks the function that reads the input for every part in its module. It takes the text as a `&str` or a
/// `&[u8]`, and its value may borrow from that.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[input]
/// fn links(text: &str) -> Result<Vec<(&str, &str)>> {
///     parse!(text, lines("{} to {}"))
/// }
///
/// #[day(7, part = 1, year = 2025)]
/// fn loops(links: &[(&str, &str)]) -> usize {
///     links.iter().filter(|(from, to)| from == to).count()
/// }
/// # fn main() {}
/// ```
///
/// `#[input] use super::intcode;` shares the one in that module instead.
#[proc_macro_attribute]
pub fn input(arguments: TokenStream, item: TokenStream) -> TokenStream {
    input::input(&arguments.into(), item.into()).into()
}

/// Registers a function that makes valid inputs, for `aoc generate` and `aoc stress`.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[generator(6, year = 2025)]
/// fn letters(rng: &mut Rng, scale: f64) -> String {
///     (0..=(4096.0 * scale) as usize).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
/// }
/// # fn main() {}
/// ```
///
/// A scale of 1 is the size of a real input. To set `with` values too, return a `Generated`.
/// With `seed = N`, a generated test asserts that this seed makes the stock input in `data/`.
#[proc_macro_attribute]
pub fn generator(arguments: TokenStream, item: TokenStream) -> TokenStream {
    generator::generator(arguments.into(), item.into()).into()
}

/// Registers a function that draws the input, for `aoc show`.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[input]
/// fn heights(text: &str) -> Result<Grid<u8>> {
///     parse!(text, grid(digit))
/// }
///
/// #[show(8, year = 2025, with(sea = 3))]
/// fn islands(heights: &Grid<u8>, sea: u8) -> Picture {
///     Picture::grid(heights, |&height| if height > sea { Colour::GREEN } else { Colour::BLUE })
/// }
/// # fn main() {}
/// ```
///
/// The parameters, `year` and `with(..)` are as for [`macro@day`]. The picture is called after the function, unless
/// `name = "other"` says otherwise, which lets the attribute stack.
///
/// | returns | shown as |
/// |---|---|
/// | a `Picture` | a still |
/// | an iterator of pictures or of `Result`s of them, or a `Vec<Picture>` | an animation |
/// | anything `Display` | a text |
/// | an `Option` or `Result` of one of these | that, or an error |
#[proc_macro_attribute]
pub fn show(arguments: TokenStream, item: TokenStream) -> TokenStream {
    show::show(arguments.into(), item.into()).into()
}

// A copy of docs/parse.md, as a packaged or vendored crate has only its own folder. A test keeps the two equal.
#[doc = include_str!("pattern/manual.md")]
#[proc_macro]
pub fn parse(tokens: TokenStream) -> TokenStream {
    pattern::parse(tokens.into()).into()
}

/// Makes a nom parser of a pattern, written as for [`parse!`], rules included.
///
/// ```
/// use aoc_core::pattern;
/// use nom::{Parser, bytes::complete::tag, multi::separated_list1};
///
/// let mut spans = separated_list1(tag(";"), pattern!("{from:u8}-{to:u8}" => from..=to));
/// assert_eq!(spans.parse("1-3;5-8 and so on"), Ok((" and so on", vec![1..=3, 5..=8])));
/// ```
///
/// The parser takes `&str`, reads from its start, and leaves the rest. Its error is nom's default one,
/// at the furthest place reached: a `Failure` for what ends a parse, such as an overflow.
#[proc_macro]
pub fn pattern(tokens: TokenStream) -> TokenStream {
    pattern::nom_parser(tokens.into()).into()
}
