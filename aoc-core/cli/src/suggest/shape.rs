//! The structure found in a text, before it is written as a pattern.

use std::collections::BTreeSet;

/// One or more whole lines.
pub(super) enum Block {
    Line(Template),
    Lines(Template),
    Grid,
    DigitGrid,
    Drawing,
    /// One below the other.
    Stack(Vec<Block>),
    Sections(Box<Block>),
    /// A record in each section.
    FieldSections(Fields),
    /// A record on each line.
    FieldLines(Fields),
    Unknown,
}

/// Names with values, in any order.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    /// What stands between a name and its value.
    pub joiner: char,
    pub value: Leaf,
}

pub(super) type Template = Vec<Piece>;

pub(super) enum Piece {
    Text(String),
    Hole(Leaf),
    /// The separator may be empty.
    List {
        item: Template,
        separator: String,
    },
    /// One or more of these marks, as in `<=` or `#..#`.
    Marks(String),
    /// The end of a line, which may be absent.
    Optional(Template),
    /// The same in the middle of a line.
    Clause(Template),
    /// Each holds only text and holes.
    OneOf(Vec<Template>),
    /// A number where there is one, else this.
    NumberOr(Leaf),
    Nested(Nesting),
}

/// A value, or brackets round a list of more such things.
pub(super) struct Nesting {
    pub brackets: BTreeSet<(char, char)>,
    /// It may be empty.
    pub separator: String,
    pub has_numbers: bool,
    pub has_chars: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Leaf {
    Number,
    Digit,
    Direction,
    Char,
    Word,
    /// Any text.
    Symbols,
}

/// How much may differ between the samples of one thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// Only values, and the lengths of lists.
    Strict,
    /// Also which of a few forms a sample has. Almost anything fits this way, so it is tried last.
    Loose,
}
