//! The words of our macros, for an editor to offer, to explain and to jump to. Nothing calls them.
//!
//! The manual is the documentation of `parse!` and of each attribute.

#![allow(
    non_upper_case_globals,
    unused_variables,
    reason = "these are read as the macros spell them"
)]

/// A pattern of `parse!`.
pub struct Pattern;

/// A key of an attribute.
pub struct Key;

/// The built-ins of `parse!`, and the patterns that are made of patterns.
pub mod pattern {
    use super::Pattern;

    macro_rules! numbers {
        ($documentation:literal: $($name:ident)*) => {$(
            #[doc = $documentation]
            pub const $name: Pattern = Pattern;
        )*};
    }

    numbers!("An integer of this type. Blanks and a `+` may come before it.": u8 u16 u32 u64 u128 usize);
    numbers!("An integer of this type. Blanks and a sign may come before it.": i8 i16 i32 i64 i128 isize);
    numbers!("A number such as `-2`, `.5` or `1.5e3`. Blanks may come before it.": f32 f64);

    /// An integer with no blanks and no sign before it. Its type is inferred, or stated: `digits as u32`.
    pub const digits: Pattern = Pattern;
    /// A hexadecimal integer with no prefix. Its type is inferred, or stated: `hex as u32`.
    pub const hex: Pattern = Pattern;
    /// A binary integer with no prefix. Its type is inferred, or stated: `bin as u32`.
    pub const bin: Pattern = Pattern;
    /// One digit, as a `u8`.
    pub const digit: Pattern = Pattern;
    /// `true` or `false`.
    pub const bool: Pattern = Pattern;
    /// One character of the line.
    pub const char: Pattern = Pattern;
    /// One or more of `A-Z a-z 0-9 _`, as a `&str`.
    pub const word: Pattern = Pattern;
    /// One or more of `A-Z a-z 0-9 _`, as a `String`.
    pub const String: Pattern = Pattern;
    /// One or more of `A-Z a-z`, as a `&str`.
    pub const letters: Pattern = Pattern;
    /// A piece of the line, as a `&str`. It runs to the text that comes next in the pattern, or to the line end.
    pub const any: Pattern = Pattern;
    /// One of `UDLR`, `^v<>` or `NSWE`.
    pub const Direction: Pattern = Pattern;
    /// `"{},{}"`, as a `Point`.
    pub const Point: Pattern = Pattern;
    /// `"{},{},{}"`, as a `Point3`.
    pub const Point3: Pattern = Pattern;
    /// A `Vec` of every integer ahead. Other text is ignored.
    pub const ints: Pattern = Pattern;
    /// A `Grid<u8>` of the lines up to the next blank one. `grid(p)` reads each character with the pattern `p`.
    pub const grid: Pattern = Pattern;
    /// A `Grid<u8>` whose short rows are padded with spaces.
    pub const drawing: Pattern = Pattern;

    /// One or more lines, each of which is wholly `line`, as a `Vec`.
    pub const fn lines(line: Pattern) {}
    /// One or more blocks with blank lines between them, as a `Vec`.
    pub const fn sections(section: Pattern) {}
    /// Zero or more of `item`, with nothing between them, as a `Vec`.
    pub const fn many(item: Pattern) {}
    /// One or more of `item`, with nothing between them, as a `Vec`.
    pub const fn many1(item: Pattern) {}
    /// Zero or more of `item`, with `separator` between them, as a `Vec`.
    pub const fn list(item: Pattern, separator: Pattern) {}
    /// One or more of `item`, with `separator` between them, as a `Vec`.
    pub const fn list1(item: Pattern, separator: Pattern) {}
    /// Whichever of several patterns matches the most text. On a tie, the first.
    pub const fn one_of(alternatives: Pattern) {}
    /// A `Vec` of every match of `item` ahead. Other text is ignored.
    pub const fn scan(item: Pattern) {}
    /// `pattern`, where a space also matches line ends.
    pub const fn wrapped(pattern: Pattern) {}
    /// One of `characters`, as a `u8`. `a-z` is a range.
    pub const fn byte_of(characters: &str) {}
    /// One or more of `characters`, as a `&str`. `a-z` is a range.
    pub const fn word_of(characters: &str) {}
    /// What a nom parser matches. It may give any type.
    pub const fn nom(parser: fn(&str) -> nom::IResult<&str, ()>) {}
}

/// The keys of `#[day]`.
pub mod day {
    use super::Key;

    /// `part = 1` or `part = 2`. Without it, the function solves both parts and returns a pair.
    pub const part: Key = Key;
    /// `answer = 42` records the answer to your input, an integer or a string. For both parts it is a pair, such as `(42, _)`.
    pub const answer: Key = Key;
    /// `year = 2025`. Without it, the year is the last one in the module's path, or else `AOC_YEAR` at build time.
    pub const year: Key = Key;
    /// `with(name = value)` fills the function's further parameters.
    pub const with: Key = Key;
    /// `variant = "name"` makes this another solver of the part, tested on the main one's answer and examples.
    pub const variant: Key = Key;
    /// `input = raw` gives the function the text. `input = super::intcode` gives it the value of that module's `#[input]`.
    pub const input: Key = Key;
}

/// The keys of `#[example]`.
pub mod example {
    use super::Key;
    pub use super::day::with;

    /// `answer = 7` is this example's answer, an integer or a string. For both parts it is a pair, such as `(7, _)`.
    pub const answer: Key = Key;
    /// `file = "long"` reads the example from `DD-long.txt` instead of `DD-example.txt`.
    pub const file: Key = Key;
    /// `text = "1 2 3"` is the example itself. It may be a constant or an `include_str!`.
    pub const text: Key = Key;
    /// `indented = "..."` is the example itself, without the indent that its lines share.
    pub const indented: Key = Key;
}

/// The keys of `#[generator]`.
pub mod generator {
    use super::Key;
    pub use super::day::year;

    /// `seed = 1` adds a test that this seed makes the stock input in `data/`.
    pub const seed: Key = Key;
}

/// The keys of `#[show]`.
pub mod show {
    use super::Key;
    pub use super::day::{input, with, year};

    /// `name = "other"` names the picture, which is otherwise called after the function.
    pub const name: Key = Key;
}
