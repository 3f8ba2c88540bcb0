//! The one error type: a message, and optionally the place in the input that it is about.

mod excerpt;
mod limit;
mod source;

use std::fmt::{self, Debug, Display};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use excerpt::Excerpt;
pub use excerpt::escape;
pub use limit::limit;
pub use source::Source;

/// `std`'s `Result`, with [`Error`] as the default error.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an input could not be read or has no answer.
///
/// `?` converts strings and the standard library's parsing errors, so `.ok_or("no path")?` works.
/// For any other error, use `.map_err(Error::new)?`.
#[derive(Clone)]
pub struct Error(Arc<Details>);

struct Details {
    message: String,
    place: Option<Place>,
    is_over_limit: bool,
    /// It is only ever read, so a panic cannot leave it half changed.
    cause: AssertUnwindSafe<Option<Box<dyn std::error::Error + Send + Sync>>>,
}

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

    /// This error, placed as by [`Self::in_text`] unless it has a place already.
    pub(crate) fn or_in_text(mut self, text: &str, offset: usize) -> Self {
        if self.0.place.is_some() {
            return self;
        }
        let cause = match Arc::get_mut(&mut self.0) {
            Some(details) => details.cause.0.take(),
            None => Some(self.clone().into()),
        };
        let placed = Self::in_text(text, offset, self.message()).of_kind(self.is_over_limit());
        cause.into_iter().fold(placed, Self::caused_by)
    }

    /// Whether it has a place in the input file.
    pub(crate) fn is_in_file(&self) -> bool {
        matches!(self.0.place, Some(Place::InFile { .. }))
    }

    fn placed(message: impl Display, place: Option<Place>) -> Self {
        Self(Arc::new(Details {
            message: message.to_string(),
            place,
            is_over_limit: false,
            cause: AssertUnwindSafe(None),
        }))
    }

    /// Makes `cause` the `source()` of an error that has just been made.
    pub(crate) fn caused_by(
        mut self,
        cause: impl Into<Box<dyn std::error::Error + Send + Sync>>,
    ) -> Self {
        if let Some(details) = Arc::get_mut(&mut self.0) {
            details.cause.0 = Some(cause.into());
        }
        self
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the input that is blamed, from 1.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let error = parse!("1-2\n3x4", lines("{:u8}-{:u8}")).unwrap_err();
    /// assert_eq!((error.message(), error.line(), error.column()), ("expected \"-\"", Some(2), Some(2)));
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.excerpt().map(|excerpt| excerpt.line)
    }

    /// The column in that line, from 1, in characters.
    pub fn column(&self) -> Option<usize> {
        self.excerpt().map(|excerpt| excerpt.column)
    }

    fn excerpt(&self) -> Option<Excerpt> {
        Some(match self.0.place.as_ref()? {
            Place::InText(excerpt) => excerpt.clone(),
            Place::InFile { source, offset } => Excerpt::new(&source.name, &source.text, *offset),
        })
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
        self.tell_kind();
        f.write_str(&self.0.message)?;
        self.excerpt().map_or(Ok(()), |excerpt| write!(f, "\n{excerpt}"))
    }
}

/// The same as `Display`, so that `unwrap` shows the caret too.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.cause.as_deref()?)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}

/// Any other error in the box may not cross threads, so only its message is kept.
impl From<Box<dyn std::error::Error>> for Error {
    fn from(error: Box<dyn std::error::Error>) -> Self {
        error.downcast().map_or_else(Self::new, |ours| *ours)
    }
}

macro_rules! convert_from {
    ($($cause:ty),* $(,)?) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::new(&cause).caused_by(cause)
            }
        }
    )*};
}

convert_from![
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
    fn a_converted_error_is_the_source() {
        let error = Error::from("x".parse::<u8>().unwrap_err());
        assert!(std::error::Error::source(&error).unwrap().is::<std::num::ParseIntError>());
        assert_eq!(error.line(), None);
        let boxed: Box<dyn std::error::Error> = Error::in_text("a\nbc", 3, "bad").into();
        let error = Error::from(boxed);
        assert_eq!((error.message(), error.line(), error.column()), ("bad", Some(2), Some(2)));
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
