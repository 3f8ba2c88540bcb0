//! The furthest place at which something did not match, and what to say about it.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use crate::Error;
use crate::error::escape;

/// Something that would have let the parse go on.
#[derive(Clone, Copy, PartialEq)]
pub struct Expected(Kind, &'static str);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    FirstWord,
    Text,
    Each,
    Thing,
}

pub(super) const WORD: Expected = Expected::thing("a word");

impl Expected {
    /// The first word of this text of a template. It is only cut out if it is ever shown.
    pub(super) const fn first_word(text: &'static str) -> Self {
        Self(Kind::FirstWord, text)
    }

    /// All of this text.
    pub(super) const fn text(text: &'static str) -> Self {
        Self(Kind::Text, text)
    }

    /// Any one of these characters.
    #[must_use]
    pub const fn each(characters: &'static str) -> Self {
        Self(Kind::Each, characters)
    }

    /// What a description says, such as "an integer".
    #[must_use]
    pub const fn thing(description: &'static str) -> Self {
        Self(Kind::Thing, description)
    }

    fn describe(self) -> Vec<String> {
        let quoted = |text: &str| format!("\"{}\"", escape(text));
        match self {
            Self(Kind::FirstWord, text) => match text.split(' ').next() {
                Some("") | None => vec!["a space".to_owned()],
                Some(word) => vec![quoted(word)],
            },
            Self(Kind::Text, text) => vec![quoted(text)],
            Self(Kind::Each, characters) => {
                characters.split_inclusive(|_| true).map(quoted).collect()
            }
            Self(Kind::Thing, description) => vec![description.to_owned()],
        }
    }
}

/// So many alternatives are kept without allocating: every successful parse has misses too.
const INLINE: usize = 32;

#[derive(Default)]
pub(super) struct Furthest {
    place: Cell<usize>,
    count: Cell<usize>,
    expected: [Cell<Option<Expected>>; INLINE],
    /// The alternatives past `INLINE`. Stale unless `count` is past it too.
    more_expected: RefCell<Vec<Expected>>,
    complaint: RefCell<Option<Complaint>>,
}

/// A whole message, which is shown instead of the alternatives unless they are further on.
struct Complaint {
    reach: usize,
    caret: usize,
    error: Error,
}

impl Furthest {
    #[inline]
    pub fn expect(&self, place: usize, Expected(kind, text): Expected) {
        self.record(place, kind, text);
    }

    /// Every list ends in a miss, so the parts come one by one, which puts them in registers.
    #[cold]
    #[inline(never)]
    fn record(&self, place: usize, kind: Kind, text: &'static str) {
        let expected = Expected(kind, text);
        if place > self.place.get() {
            self.place.set(place);
            self.count.set(1);
            self.expected[0].set(Some(expected));
        } else if place == self.place.get() {
            let count = self.count.get();
            match self.expected.get(count) {
                Some(slot) => {
                    slot.set(Some(expected));
                    self.count.set(count + 1);
                }
                None => self.expect_more(expected),
            }
        }
    }

    #[cold]
    fn expect_more(&self, expected: Expected) {
        let mut more = self.more_expected.borrow_mut();
        if self.count.replace(INLINE + 1) == INLINE {
            more.clear();
        }
        if !more.contains(&expected) {
            more.push(expected);
        }
    }

    /// Records that the text from `caret` to `reach` matched, but was turned down.
    pub fn complain(&self, caret: usize, reach: usize, error: Error) {
        let mut complaint = self.complaint.borrow_mut();
        if complaint.as_ref().is_none_or(|earlier| earlier.reach < reach) {
            *complaint = Some(Complaint { reach, caret, error });
        }
    }

    /// Records a message that is shown whatever else was reached.
    #[cold]
    pub fn overrule(&self, caret: usize, message: &dyn Display) {
        self.complain(caret, usize::MAX, Error::new(message));
    }

    /// The furthest place at which something was expected.
    pub fn place(&self) -> usize {
        self.place.get()
    }

    /// The place to blame.
    pub fn caret(&self) -> usize {
        let complaint = self.complaint.borrow();
        let shown = complaint.as_ref().filter(|it| it.reach >= self.place());
        shown.map_or(self.place(), |it| it.caret)
    }

    /// What to say there. `found` is the text from that place on.
    pub fn explain(&self, found: &[u8], starts_line: bool) -> Error {
        if let Some(complaint) = self.complaint.take().filter(|it| it.reach >= self.place()) {
            return complaint.error;
        }
        let count = self.count.get();
        let more = if count > INLINE { self.more_expected.take() } else { Vec::new() };
        let expected: Vec<_> =
            self.expected.iter().take(count).filter_map(Cell::get).chain(more).collect();
        let mut choices = Vec::new();
        for choice in expected.iter().flat_map(|it| it.describe()) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        let last = choices.pop().unwrap_or_default();
        let or = if choices.is_empty() { "" } else { " or " };
        let wants_text = expected.iter().any(|it| it.0 != Kind::Thing);
        let note = match found {
            [] => ", but the text ends",
            [b' ' | b'\t', ..] if starts_line => ", but the line is indented",
            [b'!'..=u8::MAX, ..] if expected.contains(&WORD) && !wants_text => {
                "; a word is letters, digits and `_`, so for other text write `{:any}`"
            }
            _ => "",
        };
        Error::new(format_args!("expected {}{or}{last}{note}", choices.join(", ")))
    }
}
