//! What a solver made of a text, and in which way that is wrong.

use std::collections::BTreeSet;

use crate::plan::same_answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(String),
    Failure(Failure),
    /// It was stopped, or its answer was lost among too much output.
    Late,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub message: String,
    /// False for an error that the solver gave on purpose.
    pub is_crash: bool,
    /// What is the same whenever it fails for this reason.
    cause: String,
    /// An answer from before the failure, which may have been another part's.
    printed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Way {
    TooLow,
    TooHigh,
    /// Of answers that are not numbers.
    Different,
    Failure(String),
}

impl Way {
    /// Whether both are wrong answers, or one failure has all the lines of the other.
    /// The report of a crash in a recursion names more or fewer lines, depending on how deep that went.
    pub fn is_of_kind(&self, other: &Self) -> bool {
        if let (Self::Failure(cause), Self::Failure(other)) = (self, other) {
            let within = |part: &str, whole: &str| {
                part.split(' ').all(|word| whole.split(' ').any(|it| it == word))
            };
            return within(cause, other) || within(other, cause);
        }
        !(self.is_failure() || other.is_failure())
    }

    fn is_failure(&self) -> bool {
        matches!(self, Self::Failure(_))
    }
}

impl Reply {
    /// `report` is all that the solver said of it, such as a traceback.
    pub(super) fn failure(message: String, report: &str, printed: Option<String>) -> Self {
        Self::Failure(Failure { is_crash: true, cause: cause(&message, report), message, printed })
    }

    pub(super) fn refusal(message: String) -> Self {
        Self::Failure(Failure {
            is_crash: false,
            cause: cause(&message, ""),
            message,
            printed: None,
        })
    }

    pub fn answer(&self) -> Option<&str> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }

    pub fn error(&self) -> Option<&str> {
        if let Self::Failure(failure) = self { Some(&failure.message) } else { None }
    }

    /// With nothing expected, any answer is right.
    pub(super) fn is_right(&self, expected: Option<&str>) -> bool {
        match (self, expected) {
            (
                Self::Answer(answer) | Self::Failure(Failure { printed: Some(answer), .. }),
                Some(right),
            ) => is_same(answer, right),
            (reply, _) => reply.answer().is_some(),
        }
    }

    /// `None` if it is right, or may be.
    pub(super) fn wrong_way(&self, expected: Option<&str>) -> Option<Way> {
        match self {
            _ if self.is_right(expected) => None,
            Self::Late => None,
            Self::Failure(failure) => Some(Way::Failure(failure.cause.clone())),
            Self::Answer(answer) => Some(match number(answer).zip(number(expected?)) {
                Some((theirs, right)) if theirs < right => Way::TooLow,
                Some(_) => Way::TooHigh,
                None => Way::Different,
            }),
        }
    }

    /// Whether two runs on one text show that the solver is not steady.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Late, _) | (_, Self::Late) | (Self::Failure(_), Self::Failure(_)) => false,
            _ => self != other,
        }
    }
}

fn number(answer: &str) -> Option<i128> {
    answer.trim().parse().ok()
}

/// A project's solver may give a float.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    same_answer(a, b) || a.strip_suffix(".0") == Some(b)
}

/// The kind of a failure, without the values in it, and the places in the source that its report names.
fn cause(message: &str, report: &str) -> String {
    let kind = message.split([':', '"', '\'', '`', '\n']).next().unwrap_or_default();
    let mut cause = String::from_iter(kind.chars().filter(|c| c.is_alphabetic()));
    let numbers = report.match_indices(|c: char| c.is_ascii_digit()).filter_map(|(at, _)| {
        let (before, rest) = report.split_at(at);
        let extension = before.strip_suffix(':').and_then(|before| before.rsplit_once('.'));
        let is_source = extension.is_some_and(|(_, end)| {
            end.len() < 6 && end != "txt" && end.chars().all(char::is_alphabetic)
        });
        let is_place = is_source || before.ends_with(", line ") || before.ends_with(":line ");
        is_place.then(|| rest.split(|c: char| !c.is_ascii_digit()).next())?
    });
    BTreeSet::from_iter(numbers).into_iter().for_each(|line| cause.extend([" ", line]));
    cause
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_are_alike_if_their_kind_and_place_are() {
        let way = |message: &str, line: u8| {
            let report = format!("File \"a.py\", line {line}, in f\n{message}");
            Reply::failure(message.to_owned(), &report, None).wrong_way(Some("1"))
        };
        assert_eq!(way("KeyError: 'ab'", 7), way("KeyError: 3", 7));
        assert_ne!(way("KeyError: 3", 7), way("KeyError: 3", 8));
        assert_ne!(way("KeyError: 3", 7), way("IndexError: 3", 7));
        let panic = |message: &str| cause(message, message);
        assert_eq!(
            panic("panicked at src/a.rs:4:9: the len is 3"),
            panic("panicked at src/a.rs:4:9: the len is 20")
        );
        assert_ne!(panic("panicked at src/a.rs:4:9: no"), panic("panicked at src/a.rs:5:9: no"));
    }

    #[test]
    fn a_recursion_of_another_depth_is_the_same_kind_of_failure() {
        let way = |report: &str| Way::Failure(cause("IndexError: no", report));
        let deep = way("a.py:3 a.py:7 a.py:9");
        assert!(way("a.py:3 a.py:9").is_of_kind(&deep));
        assert!(deep.is_of_kind(&way("a.py:3 a.py:9")));
        assert!(!way("a.py:3 a.py:8").is_of_kind(&deep));
        assert!(!Way::TooLow.is_of_kind(&deep));
    }
}
