//! The syntax tree of a `parse!` call.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use proc_macro2::Span;
use syn::{Error, Expr, Ident, LitStr, Type};

/// A pattern and its rules.
pub struct Call {
    pub pattern: Pattern,
    pub rules: Vec<Rule>,
}

pub struct Rule {
    pub name: Ident,
    pub value_type: Option<Type>,
    pub pattern: Pattern,
}

pub struct Pattern {
    pub kind: Kind,
    pub origin: Origin,
}

pub enum Kind {
    Template(Template),
    /// A hole that names no pattern.
    Inferred,
    /// A rule, or else a built-in, or else a type.
    Name(String),
    Tuple(Vec<Pattern>),
    Lines(Box<Pattern>),
    Sections(Box<Pattern>),
    Grid(Box<Pattern>),
    Scan(Box<Pattern>),
    Wrapped(Box<Pattern>),
    /// `many`, `list` or a hole with `...`; or else `many1`, `list1` or `...+`.
    Repeat {
        item: Box<Pattern>,
        separator: Option<Box<Pattern>>,
        needs_one: bool,
    },
    /// A hole with `?`.
    Optional(Box<Pattern>),
    OneOf(Vec<Pattern>),
    Nom(Box<Expr>),
    /// `'on'|'off'` in a hole.
    Texts(Vec<String>),
    /// `byte_of`, or `[a-z]` in a hole.
    ByteOf(ByteSet),
    /// `word_of`, or `[a-z]+` in a hole.
    WordOf(ByteSet),
    /// `pattern as Type`
    As(Box<Pattern>, Box<Type>),
    /// A hole with a width, in characters.
    Field(Box<Pattern>, RangeInclusive<usize>),
}

pub struct ByteSet {
    pub written: String,
    pub bytes: Vec<u8>,
}

pub struct Template {
    pub items: Vec<Item>,
    pub value: Option<Box<Expr>>,
}

pub enum Item {
    /// Never empty. Each run of blanks is one space, and none comes before a line end.
    Text(String),
    Exact {
        text: String,
        optional: bool,
    },
    Hole(Hole),
}

pub struct Hole {
    pub name: Option<String>,
    pub dropped: bool,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    /// A type that an inferred hole could also have.
    Primitive(&'static str),
    Toolkit(&'static str),
    String,
    Digits,
    Hex,
    Bin,
    Word,
    Letters,
    Digit,
    Any,
    Ints,
    Grid,
    Drawing,
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    Rule(&'a Rule),
    BuiltIn(BuiltIn),
    /// A `FromStr` type of the user's.
    Type,
    Unknown,
}

/// Where a pattern was written.
#[derive(Clone)]
pub enum Origin {
    Tokens(Span),
    /// These bytes of the string's value.
    Template(Rc<LitStr>, Range<usize>),
}

impl Call {
    pub fn meaning(&self, name: &str) -> Meaning<'_> {
        match (self.rules.iter().find(|rule| rule.name == name), BuiltIn::named(name)) {
            (Some(rule), _) => Meaning::Rule(rule),
            (_, Some(built_in)) => Meaning::BuiltIn(built_in),
            _ if name.starts_with(char::is_uppercase) => Meaning::Type,
            _ => Meaning::Unknown,
        }
    }

    pub fn built_in(&self, pattern: &Pattern) -> Option<BuiltIn> {
        let Kind::Name(name) = &pattern.kind else { return None };
        let Meaning::BuiltIn(built_in) = self.meaning(name) else { return None };
        Some(built_in)
    }

    pub fn rule(&self, pattern: &Pattern) -> Option<&Rule> {
        let Kind::Name(name) = &pattern.kind else { return None };
        self.rules.iter().find(|rule| rule.name == name)
    }
}

impl Pattern {
    /// The patterns written directly inside this one.
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            Kind::Template(template) => template.holes().map(|hole| &hole.pattern).collect(),
            Kind::Inferred
            | Kind::Name(_)
            | Kind::Nom(_)
            | Kind::Texts(_)
            | Kind::ByteOf(_)
            | Kind::WordOf(_) => Vec::new(),
            Kind::Tuple(parts) | Kind::OneOf(parts) => parts.iter().collect(),
            Kind::Lines(inner)
            | Kind::Sections(inner)
            | Kind::Grid(inner)
            | Kind::Scan(inner)
            | Kind::Wrapped(inner)
            | Kind::As(inner, _)
            | Kind::Field(inner, _)
            | Kind::Optional(inner) => vec![inner],
            Kind::Repeat { item, separator, .. } => {
                [&**item].into_iter().chain(separator.as_deref()).collect()
            }
        }
    }
}

impl ByteSet {
    /// A `-` makes a range only between two digits, or two letters of one case, so that `|-L` is three pipes.
    pub fn new(written: String, origin: &Origin) -> syn::Result<Self> {
        if written.is_empty() || !written.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(
                origin.error("write one or more printable ASCII characters here, and no space")
            );
        }
        let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
        let mut bytes = Vec::new();
        let mut rest = written.as_bytes();
        while let [first, after @ ..] = rest {
            let last;
            (last, rest) = match after {
                [b'-', last, after @ ..]
                    if first < last && kinds.iter().any(|is| is(first) && is(last)) =>
                {
                    (last, after)
                }
                _ => (first, after),
            };
            bytes.extend(*first..=*last);
        }
        Ok(Self { written, bytes })
    }
}

impl Template {
    pub fn holes(&self) -> impl Iterator<Item = &Hole> {
        self.items.iter().filter_map(|item| match item {
            Item::Hole(hole) => Some(hole),
            _ => None,
        })
    }

    pub fn contains(&self, needle: &str) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Text(text) if text.contains(needle)))
    }
}

impl Hole {
    /// The hole's pattern without its width, `?`, `...` or `as`.
    pub fn element(&self) -> &Pattern {
        let mut pattern = &self.pattern;
        while let Kind::Optional(item)
        | Kind::Repeat { item, .. }
        | Kind::As(item, _)
        | Kind::Field(item, _) = &pattern.kind
        {
            pattern = item;
        }
        pattern
    }
}

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let primitives = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char";
        let primitives = primitives.split(' ').map(|name| (name, Self::Primitive(name)));
        let toolkit = ["Direction", "Point", "Point3"].map(|name| (name, Self::Toolkit(name)));
        primitives.chain(toolkit).chain([
            ("String", Self::String),
            ("digits", Self::Digits),
            ("hex", Self::Hex),
            ("bin", Self::Bin),
            ("word", Self::Word),
            ("letters", Self::Letters),
            ("digit", Self::Digit),
            ("any", Self::Any),
            ("ints", Self::Ints),
            ("grid", Self::Grid),
            ("drawing", Self::Drawing),
        ])
    }

    pub fn named(wanted: &str) -> Option<Self> {
        Self::all().find(|(name, _)| *name == wanted).map(|(_, built_in)| built_in)
    }
}

impl Origin {
    pub fn span(&self) -> Span {
        match self {
            Self::Tokens(span) => *span,
            Self::Template(literal, _) => literal.span(),
        }
    }

    /// Stable Rust cannot point inside a literal, so the message draws its own caret.
    pub fn error(&self, message: impl Display) -> Error {
        let Self::Template(literal, range) = self else { return Error::new(self.span(), message) };
        let template = literal.value();
        let shown = |text: &str| text.replace('\n', "\\n").replace('\t', "\\t");
        let before = shown(template[..range.start].rsplit('\n').next().unwrap_or_default());
        let culprit = shown(&template[range.clone()]);
        let after = shown(template[range.end..].split('\n').next().unwrap_or_default());
        let indent = " ".repeat(before.chars().count());
        let carets = "^".repeat(culprit.chars().count().max(1));
        Error::new(
            self.span(),
            format!("{message}\n  {before}{culprit}{after}\n  {indent}{carets}"),
        )
    }
}
