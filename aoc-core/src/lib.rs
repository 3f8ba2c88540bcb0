//! Advent of Code in one annotated function a day.
//!
//! ```
//! use aoc_core::prelude::*;
//!
//! #[input]
//! fn crates(text: &str) -> Result<Vec<[u32; 3]>> {
//!     parse!(text, lines("{w} by {h}, {kg} kg" => [w, h, kg]))
//! }
//!
//! #[day(1, part = 1, year = 2025)]
//! #[example(text = "2 by 3, 10 kg\n1 by 1, 4 kg", answer = 14)]
//! fn load(crates: &[[u32; 3]]) -> u32 {
//!     crates.iter().map(|[_, _, kg]| kg).sum()
//! }
//! # fn main() {}
//! ```
//!
//! [`macro@day`] registers a solver and generates its tests, [`parse!`] reads the input, and `main!` is the
//! whole command line. That needs the default feature, `cli`; the rest works without it.

#![warn(missing_docs)]
// Much of the inside serves only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Generated code says `::aoc_core`, in this crate's own tests too.
extern crate self as aoc_core;

#[cfg(feature = "cli")]
mod cli;
mod date;
#[cfg(feature = "cli")]
mod editing;
mod error;
mod files;
mod parse;
mod picture;
#[allow(missing_docs, reason = "all but `Generated` is for generated code")]
mod registry;
mod runner;
#[cfg(feature = "cli")]
mod site;
#[cfg(feature = "cli")]
mod suggest;
mod toolkit;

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
/// | `part = P` | 1 or 2. |
/// | `answer = A` | An integer or a string. Without it the test is ignored. |
/// | `year = Y` | Otherwise the last year in the module's path, then `AOC_YEAR` at build time. |
/// | `with(name = value)` | Fills the function's further parameters. |
/// | `variant = "name"` | Another solver of the part, tested on the main one's answer and examples. |
///
/// The first parameter gets the value of the module's [`macro@input`], or else the text: by reference, or as a
/// clone if it is owned or `&mut`. The function returns anything `Display`, or an `Option` or `Result` of that.
pub use aoc_macros::day;
/// One more test for the [`macro@day`] above it.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[day(6, part = 1, year = 2025, with(letter = 'e'))]
/// #[example(answer = 3)] // 2025/06-example.txt, in data/ or inputs/
/// #[example(file = "long", answer = 40)] // 2025/06-long.txt
/// #[example(text = "banana", answer = 2, with(letter = 'n'))]
/// fn tally(text: &str, letter: char) -> usize {
///     text.matches(letter).count()
/// }
/// # fn main() {}
/// ```
pub use aoc_macros::example;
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
/// A scale of 1 is the size of a real input. To set `with` values too, return a [`Generated`].
/// With `seed = N`, a generated test asserts that this seed makes the stock input in `data/`.
pub use aoc_macros::generator;
/// Marks the function that reads the input for every part in its module. The value may borrow from the text.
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
pub use aoc_macros::input;
#[doc = include_str!("parse/manual.md")]
pub use aoc_macros::parse;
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
/// | a [`Picture`] | a still |
/// | an iterator of pictures or of `Result`s of them, or a `Vec<Picture>` | an animation |
/// | anything `Display` | a text |
/// | an `Option` or `Result` of one of these | that, or an error |
pub use aoc_macros::show;
pub use error::{Error, Result};
pub use picture::{Colour, Gradient, Picture};
pub use registry::Generated;
pub use toolkit::{
    Bounds, Compass, Cycle, Direction, Grid, Intervals, Point, Point3, Rng, read_letters,
};

/// Defines `fn main` as the whole `aoc` command line, for the days in this program.
///
/// ```no_run
/// aoc_core::main!();
/// ```
///
/// If the days are in a library, name it beside this line, or the linker drops them: `use my_days as _;`.
///
/// `main!(built_in = FILES)` builds in the files of `data/`, so that an installed program runs anywhere.
/// `FILES` is a `&[(&str, &[u8])]` of paths, such as `2022/01.txt`, and contents.
#[cfg(feature = "cli")]
#[macro_export]
macro_rules! main {
    () => {
        $crate::main!(built_in = &[]);
    };
    (built_in = $files:expr) => {
        fn main() -> ::std::process::ExitCode {
            $crate::__private::main(::core::env!("CARGO_MANIFEST_DIR"), $files)
        }
    };
}

/// Everything that a day needs: `use aoc_core::prelude::*;`.
pub mod prelude {
    pub use crate::{
        Bounds, Colour, Compass, Cycle, Direction, Error, Generated, Gradient, Grid, Intervals,
        Picture, Point, Point3, Result, Rng, bail, day, ensure, example, generator, input, parse,
        read_letters, show,
    };
}

/// What generated code needs. Not part of the public interface: any of it may change.
#[doc(hidden)]
pub mod __private {
    pub use inventory;

    #[cfg(feature = "cli")]
    pub use crate::cli::main;
    pub use crate::parse::exports as parse;
    pub use crate::registry::{
        Callable, Entry, Example, Function, Generator, Held, Input, Origin, Part, Reads, Sample,
        Setting, Show, answer_text, exhibit, failure, fallback, find_year, probe,
    };
    pub use crate::runner::testing::{test_answer, test_example, test_stock};
}
