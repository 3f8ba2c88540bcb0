//! The furthest place at which something did not match, and what to say about it.

use std::cell::{Cell, RefCell};

use crate::error::escape;

/// Something that would have let the parse go on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expected {
    /// The first word of this text of a template. It is only cut out if it is ever shown.
    FirstWord(&'static str),
    /// All of this text.
    Text(&'static str),
    /// A description, such as "an integer".
    Thing(&'static str),
}

impl Expected {
    fn describe(self) -> String {
        match self {
            Self::FirstWord(text) => match text.split(' ').next() {
                Some("") | None => "a space".to_owned(),
                Some(word) => Self::Text(word).describe(),
            },
            Self::Text(text) => format!("\"{}\"", escape(text)),
            Self::Thing(description) => description.to_owned(),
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
    message: String,
}

impl Furthest {
    #[inline]
    pub fn expect(&self, place: usize, expected: Expected) {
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
    pub fn complain(&self, caret: usize, reach: usize, message: String) {
        let mut complaint = self.complaint.borrow_mut();
        if complaint.as_ref().is_none_or(|earlier| earlier.reach < reach) {
            *complaint = Some(Complaint { reach, caret, message });
        }
    }

    /// Records a message that is shown whatever else was reached.
    pub fn overrule(&self, caret: usize, message: String) {
        self.complain(caret, usize::MAX, message);
    }

    /// Where the caret goes and what the error says, in a text that stops at `end`.
    pub fn explain(&self, end: usize) -> (usize, String) {
        let place = self.place.get();
        if let Some(complaint) = self.complaint.take().filter(|it| it.reach >= place) {
            return (complaint.caret, complaint.message);
        }
        let count = self.count.get();
        let more = if count > INLINE { self.more_expected.take() } else { Vec::new() };
        let mut choices = Vec::new();
        for expected in self.expected.iter().take(count).filter_map(Cell::get).chain(more) {
            let choice = expected.describe();
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        let last = choices.pop().unwrap_or_default();
        let or = if choices.is_empty() { "" } else { " or " };
        let cut = if place == end { ", but the text ends" } else { "" };
        (place, format!("expected {}{or}{last}{cut}", choices.join(", ")))
    }
}
