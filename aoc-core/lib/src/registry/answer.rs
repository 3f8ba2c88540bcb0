//! What a part may return.

use std::fmt::Display;

use crate::{Error, Result};

/// `Kind` is inferred. It keeps the implementations from overlapping.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an answer",
    label = "a part returns anything `Display`, or an `Option` or `Result` of that"
)]
pub trait Answer<Kind> {
    fn text(self) -> Result<String>;
}

pub struct Bare;
pub struct Optional;
pub struct Fallible;

#[diagnostic::do_not_recommend]
impl<T: Display> Answer<Bare> for T {
    fn text(self) -> Result<String> {
        Ok(self.to_string())
    }
}

#[diagnostic::do_not_recommend]
impl<T: Display> Answer<Optional> for Option<T> {
    fn text(self) -> Result<String> {
        self.ok_or("no answer: the part returned `None`")?.text()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Display, E: Display> Answer<Fallible> for Result<T, E> {
    fn text(self) -> Result<String> {
        self.map_err(failure)?.text()
    }
}

pub fn answer_text<Kind>(returned: impl Answer<Kind>) -> Result<String> {
    returned.text()
}

/// Any error that a user's function returns. `{:#}` makes `anyhow` give the causes too.
pub fn failure(error: impl Display) -> Error {
    Error::new(format_args!("{error:#}"))
}
