//! Holes of the user's own types, and how an inferred hole tells those from the built-in ones.
//!
//! `u32` is both [`Readable`] and `FromStr`, and stable Rust cannot rank two `impl`s. So a trait here
//! has a parameter that is [`Preferred`] in one `impl` and [`Fallback`] in the other, and generated
//! code passes a bare `0` of that type. Where only one `impl` fits, it is inferred. Where both do,
//! the `0` is an `i32`, as any integer is that nothing else decides.

use std::any::type_name;
use std::fmt::Display;
use std::str::FromStr;

use super::{Input, MISS, Mark, Readable, Scanner, Step, Stop, place};
use crate::Error;
use crate::error::escape;

pub type Preferred = i32;
pub type Fallback = u8;

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A type that `{}` can read. `Kept` and `Shown` are for the error of a `FromStr`.
#[diagnostic::on_unimplemented(
    message = "a hole of `parse!` cannot read `{Self}` by itself",
    label = "a hole here has to give `{Self}`",
    note = "`{{}}` reads numbers, `bool`, `char`, `&str`, `String`, `Direction`, `Point`, `Point3` and any `FromStr` type",
    note = "for a `Vec` write `{{, ...}}`; for another type write a rule, and name it as in `{{:rule}}`"
)]
pub trait Hole<'t, Rank, Kept, Shown>: Sized {
    fn fill(scanner: &Scanner<'t>, input: Input<'t>, stops: &[Mark]) -> Step<'t, Self>;
}

#[diagnostic::do_not_recommend]
impl<'t, T: Readable<'t>, Kept, Shown> Hole<'t, Preferred, Kept, Shown> for T {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fill(scanner: &Scanner<'t>, input: Input<'t>, _: &[Mark]) -> Step<'t, T> {
        T::read(scanner, input)
    }
}

#[diagnostic::do_not_recommend]
impl<'t, T: FromStr, Kept, Shown> Hole<'t, Fallback, Kept, Shown> for T
where
    T::Err: MaybeCause<Kept> + MaybeDisplay<Shown>,
{
    fn fill(scanner: &Scanner<'t>, input: Input<'t>, stops: &[Mark]) -> Step<'t, T> {
        let (rest, piece) = match input {
            [b' '] if scanner.is_cut_short(input) => (&input[1..], " "),
            _ => scanner.any_until(input, stops)?,
        };
        piece.parse().map(|value| (rest, value)).map_err(|error: T::Err| {
            let reason = error.reason();
            scanner.unreadable(input, rest, type_name::<T>(), reason, error.cause())
        })
    }
}

/// An error that is kept as the `source()`, if it can be.
pub trait MaybeCause<Rank> {
    fn cause(self) -> Option<Cause>;
}

impl<E: Into<Cause>> MaybeCause<Preferred> for E {
    fn cause(self) -> Option<Cause> {
        Some(self.into())
    }
}

impl<E> MaybeCause<Fallback> for E {
    fn cause(self) -> Option<Cause> {
        None
    }
}

/// An error that is shown, if it can be: `type Err = ()` is common.
pub trait MaybeDisplay<Rank> {
    fn reason(&self) -> Option<String>;
}

impl<E: Display> MaybeDisplay<Preferred> for E {
    fn reason(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl<E> MaybeDisplay<Fallback> for E {
    fn reason(&self) -> Option<String> {
        None
    }
}

impl<'t> Scanner<'t> {
    /// `{}`. A `FromStr` type is given the text up to one of `stops`, or to the line end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn hole<T: Hole<'t, Rank, Kept, Shown>, Rank, Kept, Shown>(
        &self,
        input: Input<'t>,
        stops: &[Mark],
        _: (Rank, Kept, Shown),
    ) -> Step<'t, T> {
        T::fill(self, input, stops)
    }

    #[cold]
    fn unreadable(
        &self,
        start: Input<'t>,
        rest: Input<'t>,
        type_name: &str,
        reason: Option<String>,
        cause: Option<Cause>,
    ) -> Stop {
        let ours = cause.as_deref().and_then(|cause| cause.downcast_ref::<Error>());
        let error = match ours {
            // From a `parse!` inside `from_str`, whose caret is the closer one.
            Some(ours) if ours.is_in_file() => ours.clone(),
            _ => {
                let reason = ours.map(Error::message).or(reason.as_deref());
                let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
                let piece = abridged(self.piece(start, start.len() - rest.len()));
                let name = without_path(type_name);
                let error = Error::new(format_args!("\"{piece}\" is not a valid {name}{reason}"));
                cause.into_iter().fold(error, Error::caused_by)
            }
        };
        self.reject(start, rest, place(rest), error);
        MISS
    }
}

fn abridged(piece: &str) -> String {
    const LONGEST: usize = 40;
    match piece.char_indices().nth(LONGEST) {
        Some((end, _)) => escape(&piece[..end]) + "...",
        None => escape(piece),
    }
}

fn without_path(type_name: &str) -> &str {
    let path = type_name.split('<').next().unwrap_or(type_name);
    path.rsplit("::").next().unwrap_or(path)
}
