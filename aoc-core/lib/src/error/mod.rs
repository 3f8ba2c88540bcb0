//! The one error type: a message, and optionally the place in the input that it is about.

mod excerpt;
mod source;

use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use excerpt::Excerpt;
pub use excerpt::escape;
pub use source::Source;

/// `std`'s `Result`, with [`Error`] as the default error.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input could not be read or has no answer.
///
/// `?` converts strings and the standard library's parsing errors, so `.ok_or("no path")?` works.
/// For any other error, use `.map_err(Error::new)?`.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    message: String,
    place: Option<Place>,
}

#[derive(Clone)]
enum Place {
    /// Lines are counted only when the error is shown, as solvers may try and drop many parses.
    InFile {
        source: Arc<Source>,
        offset: usize,
    },
    InText(Excerpt),
}

impl Error {
    /// An error about the input as a whole.
    pub fn new(message: impl Display) -> Self {
        Self::placed(message, None)
    }

    /// An error that blames `piece`, a slice of the input. It is shown with its line and column.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// fn colour(word: &str) -> Result<u8> {
    ///     match word {
    ///         "red" => Ok(0),
    ///         _ => Err(Error::at(word, format!("no colour is called {word}"))),
    ///     }
    /// }
    /// assert_eq!(colour("mauve").unwrap_err().to_string(), "no colour is called mauve");
    /// ```
    pub fn at(piece: &str, message: impl Display) -> Self {
        Self::placed(message, Place::in_file(piece, 0))
    }

    /// An error at byte `offset` of `text`, placed in the input file if `text` is a piece of one.
    pub(crate) fn in_text(text: &str, offset: usize, message: impl Display) -> Self {
        let place = Place::in_file(text, offset)
            .unwrap_or_else(|| Place::InText(Excerpt::new("<text>", text, offset)));
        Self::placed(message, Some(place))
    }

    fn placed(message: impl Display, place: Option<Place>) -> Self {
        let message = message.to_string();
        Self(Box::new(Details { message, place }))
    }
}

impl Place {
    fn in_file(piece: &str, offset: usize) -> Option<Self> {
        let (source, start) = Source::holding(piece)?;
        let offset = start + offset;
        Some(Self::InFile { source, offset })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        match &self.0.place {
            None => Ok(()),
            Some(Place::InText(excerpt)) => write!(f, "\n{excerpt}"),
            Some(Place::InFile { source, offset }) => {
                write!(f, "\n{}", Excerpt::new(&source.name, &source.text, *offset))
            }
        }
    }
}

/// The same as `Display`, so that `unwrap` shows the caret too.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

macro_rules! convert_from {
    ($($cause:ty),* $(,)?) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::new(cause)
            }
        }
    )*};
}

convert_from![
    &str,
    String,
    Box<dyn std::error::Error>,
    std::array::TryFromSliceError,
    std::char::CharTryFromError,
    std::char::ParseCharError,
    std::char::TryFromCharError,
    std::convert::Infallible,
    std::fmt::Error,
    std::io::Error,
    std::num::ParseFloatError,
    std::num::ParseIntError,
    std::num::TryFromIntError,
    std::str::Utf8Error,
    std::string::FromUtf8Error,
];

/// Returns early with an [`Error`], whose message is written as for `format!`.
///
/// ```
/// # use aoc_core::prelude::*;
/// fn exit(maze: &str) -> Result<usize> {
///     let Some(at) = maze.find('E') else { bail!("no exit among {} cells", maze.len()) };
///     Ok(at)
/// }
/// assert_eq!(exit("..#").unwrap_err().to_string(), "no exit among 3 cells");
/// ```
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Error::new(::core::format_args!($($message)+)).into())
    };
}

/// Checks an assumption about the input, and [`bail!`]s if it does not hold. Without a message, the condition is shown.
///
/// ```
/// # use aoc_core::prelude::*;
/// fn halves(line: &str) -> Result<(&str, &str)> {
///     ensure!(line.len() % 2 == 0, "{line} has no halves");
///     Ok(line.split_at(line.len() / 2))
/// }
/// assert!(halves("odd").is_err());
/// ```
#[macro_export]
macro_rules! ensure {
    ($condition:expr $(,)?) => {
        $crate::ensure!($condition, "`{}` does not hold", ::core::stringify!($condition))
    };
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => $crate::bail!($($message)+),
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_of_an_open_file_is_placed_in_the_file() {
        let source = Source::open("inputs/2022/04.txt", "1-2\n3x4".to_owned());
        let expected = "bad\n --> inputs/2022/04.txt:2:2\n  |\n2 | 3x4\n  |  ^";
        assert_eq!(Error::at(&source.text[5..], "bad").to_string(), expected);
        assert_eq!(Error::in_text(&source.text[4..], 1, "bad").to_string(), expected);
    }

    #[test]
    fn a_bare_assumption_is_quoted() {
        let check = |width: u8| -> Result<()> {
            ensure!(width > 2);
            Ok(())
        };
        assert_eq!(check(1).unwrap_err().to_string(), "`width > 2` does not hold");
    }

    #[test]
    fn other_text_is_placed_in_itself() {
        let shown = format!("{:?}", Error::in_text("ab\r\ncd\r\n", 6, "bad"));
        assert_eq!(shown, "bad\n --> <text>:2:3\n  |\n2 | cd\n  |   ^");
    }
}
