//! What a day calls, and what the attributes expand to. Depend on `aoc-core`, which re-exports it.
//!
//! The hidden modules serve `aoc-core-cli` and our own seasons. `aoc-core` does not re-export them.

#![warn(missing_docs)]

// Generated code says `::aoc_core`, in this crate's own tests too.
#[cfg(test)]
extern crate self as aoc_core;

#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod files;
mod parse;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
pub mod registry;
#[doc(hidden)]
pub mod shipped;
#[doc(hidden)]
pub mod stack;
mod testing;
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

    pub use crate::parse::exports as parse;
    pub use crate::registry::*;
    pub use crate::testing::{test_answer, test_example, test_odd_inputs, test_stock};
}
