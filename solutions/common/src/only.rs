//! The answer of a puzzle that promises just one.

use aoc_core::prelude::*;

/// The one value among the `answers`, which may come more than once. `what` names it in the error.
///
/// # Errors
/// If there is none, or if two differ.
pub fn the_only<T: PartialEq>(answers: impl IntoIterator<Item = T>, what: &str) -> Result<T> {
    let mut answers = answers.into_iter();
    let Some(first) = answers.next() else { bail!("there is no {what}") };
    ensure!(answers.all(|other| other == first), "there is more than one {what}");
    Ok(first)
}
