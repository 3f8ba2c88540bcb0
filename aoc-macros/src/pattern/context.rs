//! What a pattern's surroundings mean for it. All of it is settled here, so none is passed at run time.

use super::ast::{Call, Item, Pattern};
use super::facts::{Mark, Marks};

/// How far a pattern may reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Line,
    Section,
    Text,
}

#[derive(Clone, PartialEq)]
pub struct Context {
    pub scope: Scope,
    /// How far a space may reach: past its line only inside `wrapped`.
    pub wrap: Scope,
    /// Whether this is the whole pattern.
    pub whole: bool,
    /// Whether the line has to end after this pattern.
    pub ends_line: bool,
    /// The text that may come after this pattern.
    pub next: Marks,
}

impl Context {
    pub fn whole() -> Self {
        Self {
            scope: Scope::Text,
            wrap: Scope::Line,
            whole: true,
            ends_line: true,
            next: Marks::new(),
        }
    }

    /// For a line, a section or a part of a tuple.
    pub fn block(&self, scope: Scope) -> Self {
        let wrap =
            if self.wrap == Scope::Text && scope == Scope::Section { scope } else { self.wrap };
        Self { scope, wrap, whole: false, ends_line: true, next: Marks::new() }
    }

    /// For a pattern after which `next`, or anything at all, may come.
    pub fn followed_by(&self, next: Marks) -> Self {
        Self { whole: false, ends_line: false, next, ..*self }
    }

    /// For a hole with `items` after it in its template.
    pub fn before(&self, call: &Call, items: &[Item]) -> Self {
        if items.is_empty() {
            return self.clone();
        }
        let (mut next, can_be_absent) = call.openings_of_items(items);
        if can_be_absent {
            next.extend(self.next.iter().cloned());
        }
        let ends_line = matches!(&items[0], Item::Text(text) if text.starts_with('\n'));
        Self { ends_line, ..self.followed_by(next) }
    }

    /// For the item of a repetition, and for its separator.
    pub fn repeated(
        &self,
        call: &Call,
        item: &Pattern,
        separator: Option<&Pattern>,
    ) -> (Self, Self) {
        let mut next = self.next.clone();
        next.extend(call.openings(separator.unwrap_or(item)));
        (self.followed_by(next), self.followed_by(call.openings(item)))
    }

    /// For what is inside a hole with a width. A fixed one has to be filled.
    pub fn field(&self, is_fixed: bool) -> Self {
        let line = Self { wrap: Scope::Line, ..self.block(Scope::Line) };
        if is_fixed { line } else { line.followed_by(self.next.clone()) }
    }

    /// How far `ints` and `scan` read.
    pub fn region(&self) -> Scope {
        let line_end_next =
            |mark: &Mark| matches!(mark, Mark::Text(text) if text.starts_with('\n'));
        if self.whole {
            Scope::Text
        } else if self.scope == Scope::Line || self.next.iter().any(line_end_next) {
            Scope::Line
        } else {
            Scope::Section
        }
    }
}
