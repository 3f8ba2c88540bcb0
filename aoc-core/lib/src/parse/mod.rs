//! What `parse!` expands to.
//!
//! Every piece of a pattern becomes a nom parser over the bytes that are left: a function from
//! [`Input`] to [`Step`]. nom's `Error` means "no match here" and its `Failure` ends the parse.
//! Neither carries anything, which keeps a step in registers: the reasons are kept by the
//! [`Scanner`], whose methods are the pieces.
//!
//! What runs for every item is inlined into the pattern's code, so that its texts and scopes are
//! constants. What is rare is a call that returns an `Option`, which keeps that code small.

mod budget;
mod choice;
mod collect;
mod digits;
mod failure;
mod from_str;
mod grids;
mod items;
mod layout;
mod leaves;
mod numbers;
mod repeat;
mod rules;
mod runs;
mod scanner;
mod search;
mod symbols;
mod text;
mod width;
mod with_nom;

use nom::error::{ErrorKind, ParseError};

use items::{Items, Room};
use layout::Scope;
use leaves::Readable;
use scanner::Scanner;
use text::Mark;

/// What generated code names.
pub mod exports {
    pub use super::Step;
    pub use super::choice::{Longest, is_final, optional, unless_fatal};
    pub use super::collect::CollectByName;
    pub use super::failure::Expected;
    pub use super::items::Room;
    pub use super::layout::Scope;
    pub use super::rules::{Recursive, Rejection};
    pub use super::scanner::Scanner;
    pub use super::search::DeadEnds;
    pub use super::symbols::{Symbols, digit_symbols, direction_symbols};
    pub use super::text::Mark;
    pub use super::with_nom::nom_parser;
}

/// The bytes still to be read. Always a slice of the scanner's text, cut at a character boundary.
pub type Input<'t> = &'t [u8];

/// What is left after a match, and its value.
pub type Step<'t, T> = nom::IResult<Input<'t>, T, Miss>;

/// What is left after a match that has no value.
pub type Skip<'t> = Result<Input<'t>, Stop>;

/// Why a step gave no value.
pub type Stop = nom::Err<Miss>;

/// No match. The scanner knows where and why.
pub struct Miss;

impl ParseError<Input<'_>> for Miss {
    fn from_error_kind(_: Input<'_>, _: ErrorKind) -> Self {
        Self
    }

    fn append(_: Input<'_>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

const MISS: Stop = nom::Err::Error(Miss);
const FATAL: Stop = nom::Err::Failure(Miss);

/// A step's match, if it had one. Only what ends the whole parse is still an error.
#[inline]
fn attempt<T>(step: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match step {
        Ok(found) => Ok(Some(found)),
        Err(nom::Err::Error(Miss)) => Ok(None),
        Err(stop) => Err(stop),
    }
}

/// A position that compares between inputs, also one that was cut short, as a grid's cell is.
fn place(input: Input<'_>) -> usize {
    input.as_ptr().addr()
}
