//! Both ways between patterns and nom: `nom(parser)` in a pattern, and `pattern!` as a nom parser.

use nom::error::{Error, ErrorKind};
use nom::{IResult, Parser};

use super::failure::Expected;
use super::{Input, Scanner, Scope, Step, place};

/// `pattern!`. It reads from the start of the text that it is given, and leaves the rest.
pub fn nom_parser<'t, T>(
    mut pattern: impl FnMut(&Scanner<'t>, Input<'t>) -> Step<'t, T>,
) -> impl FnMut(&'t str) -> IResult<&'t str, T> {
    move |text| {
        let scanner = Scanner::with_body(text, text);
        let from = |at: usize| &text[at.saturating_sub(place(text.as_bytes()))..];
        match pattern(&scanner, scanner.start()) {
            Ok((rest, value)) => Ok((from(place(rest)), value)),
            Err(stop) => {
                Err(stop.map(|_| Error::new(from(scanner.furthest.caret()), ErrorKind::Fail)))
            }
        }
    }
}

impl<'t> Scanner<'t> {
    /// `nom(parser)`. It sees only the text within `scope`.
    pub fn nom<P>(
        &self,
        input: Input<'t>,
        scope: Scope,
        description: &'static str,
        mut parser: P,
    ) -> Step<'t, P::Output>
    where
        P: Parser<&'t str, Error = Error<&'t str>>,
    {
        let text = self.piece(input, self.split_scope(input, scope).0.len());
        let at =
            |rest: &str| &input[text.floor_char_boundary(text.len().saturating_sub(rest.len()))..];
        let (rest, outcome) = match parser.parse_complete(text) {
            Ok((rest, value)) => (at(rest), Some(value)),
            Err(nom::Err::Error(error)) => (at(error.input), None),
            Err(nom::Err::Incomplete(_)) => (at(""), None),
            Err(nom::Err::Failure(error)) => {
                return Err(self.abort(at(error.input), &format_args!("expected {description}")));
            }
        };
        self.spend_if_long(input, input.len() - rest.len())?;
        match outcome {
            Some(value) => Ok((rest, value)),
            None => Err(self.miss(rest, Expected::thing(description))),
        }
    }
}
