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
impl<T: Answer<Kind>, Kind> Answer<(Optional, Kind)> for Option<T> {
    fn text(self) -> Result<String> {
        self.ok_or("no answer: the part returned `None`")?.text()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Answer<Kind>, E: Display, Kind> Answer<(Fallible, Kind)> for Result<T, E> {
    fn text(self) -> Result<String> {
        self.map_err(failure)?.text()
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pair of answers",
    label = "a #[day] with no `part` returns a pair, or an `Option` or `Result` of one",
    note = "to solve one part, write `part = 1` in the #[day]"
)]
pub trait Pair<Kind> {
    fn texts(self) -> Result<Answers>;
}

#[diagnostic::do_not_recommend]
impl<A: Answer<First>, B: Answer<Second>, First, Second> Pair<(Bare, First, Second)> for (A, B) {
    fn texts(self) -> Result<Answers> {
        Ok(Answers::Both([self.0.text(), self.1.text()]))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Pair<Kind>, Kind> Pair<(Optional, Kind)> for Option<T> {
    fn texts(self) -> Result<Answers> {
        self.ok_or("no answer: the function returned `None`")?.texts()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Pair<Kind>, E: Display, Kind> Pair<(Fallible, Kind)> for Result<T, E> {
    fn texts(self) -> Result<Answers> {
        self.map_err(failure)?.texts()
    }
}

/// What one call of a user's function gave.
#[derive(Clone)]
pub enum Answers {
    One(String),
    Both([Result<String>; 2]),
}

impl Answers {
    pub fn of_part(self, part: u8) -> Result<String> {
        match self {
            Self::One(answer) => Ok(answer),
            Self::Both([first, _]) if part == 1 => first,
            Self::Both([_, second]) => second,
        }
    }
}

pub fn one_answer<Kind>(returned: impl Answer<Kind>) -> Result<Answers> {
    returned.text().map(Answers::One)
}

pub fn both_answers<Kind>(returned: impl Pair<Kind>) -> Result<Answers> {
    returned.texts()
}

/// Any error that a user's function returns.
pub fn failure(error: impl Display) -> Error {
    Error::from_any(&error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_be_in_both_a_result_and_an_option() {
        let text = |returned: Result<Option<u8>>| returned.text().map_err(|it| it.to_string());
        assert_eq!(text(Ok(Some(7))), Ok("7".into()));
        assert_eq!(text(Ok(None)), Err("no answer: the part returned `None`".into()));
        assert_eq!(text(Err("no way".into())), Err("no way".into()));
        assert_eq!(Some(Ok::<_, &str>(7)).text().unwrap(), "7");
    }
}
