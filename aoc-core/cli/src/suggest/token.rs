//! A line as numbers, words, blanks and marks.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Number,
    Word,
    Blank,
    /// A comma, a bracket, or a run of any other punctuation.
    Mark,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Token<'t> {
    pub kind: Kind,
    /// One space for any run of blanks.
    pub text: &'t str,
}

/// The tokens of one line, or of one item of a list.
pub(super) type Sample<'a> = &'a [Token<'a>];

pub(super) const BLANKS: [char; 2] = [' ', '\t'];

impl Token<'_> {
    pub fn is_value(self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Word)
    }

    /// Whether one hole, or one piece of text, could stand for both.
    pub fn is_like(self, other: Self) -> bool {
        let is_fixed =
            |token: Self| token.kind == Kind::Blank || token.text.starts_with(stands_alone);
        match is_fixed(self) || is_fixed(other) {
            true => self == other,
            false => self.is_value() == other.is_value(),
        }
    }
}

pub(super) fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Whether `text` is an integer that is sure to fit an `i64`.
pub(super) fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    (1..=18).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn stands_alone(character: char) -> bool {
    ",()[]{}".contains(character)
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        // After a value, as in `3-5`, a minus is no sign.
        let signed =
            signed_number(rest).filter(|_| !tokens.last().is_some_and(|last| last.is_value()));
        let (kind, length) = match signed {
            Some(length) => (Kind::Number, length),
            None if BLANKS.contains(&first) => {
                (Kind::Blank, rest.len() - rest.trim_start_matches(BLANKS).len())
            }
            None if is_word(first) => {
                let length = word_length(rest);
                (if is_number(&rest[..length]) { Kind::Number } else { Kind::Word }, length)
            }
            None if stands_alone(first) => (Kind::Mark, 1),
            None => (Kind::Mark, mark_length(rest)),
        };
        tokens.push(Token { kind, text: if kind == Kind::Blank { " " } else { &rest[..length] } });
        rest = &rest[length..];
    }
    tokens
}

fn word_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(is_word).len()
}

fn signed_number(text: &str) -> Option<usize> {
    let length = 1 + word_length(text.strip_prefix(['-', '+'])?);
    is_number(&text[..length]).then_some(length)
}

fn mark_length(text: &str) -> usize {
    let ends = |&(at, next): &(usize, char)| {
        is_word(next)
            || BLANKS.contains(&next)
            || stands_alone(next)
            || signed_number(&text[at..]).is_some()
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}
