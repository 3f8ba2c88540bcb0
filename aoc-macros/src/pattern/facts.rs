//! What can be known about a pattern without any text. Each question sees through rules.

use std::collections::{BTreeSet, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Expr;

use super::ast::{BuiltIn, Call, Item, Kind, Pattern, Rule, Template};

/// Text that may come next.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Text(String),
    Exact(String),
}

pub type Marks = BTreeSet<Mark>;

impl Call {
    /// The first pattern that passes `test`, among `pattern` and all that it uses.
    pub fn find<'a>(
        &'a self,
        pattern: &'a Pattern,
        mut test: impl FnMut(&'a Pattern) -> bool,
    ) -> Option<&'a Pattern> {
        let mut seen = HashSet::new();
        let mut waiting = vec![pattern];
        while let Some(pattern) = waiting.pop() {
            if test(pattern) {
                return Some(pattern);
            }
            waiting.extend(pattern.children().into_iter().rev());
            let rule = self.rule(pattern).filter(|rule| seen.insert(&rule.name));
            waiting.extend(rule.map(|rule| &rule.pattern));
        }
        None
    }

    /// What to call `pattern` if it is itself made of several lines.
    pub fn several_lines(&self, pattern: &Pattern) -> Option<&'static str> {
        match (&pattern.kind, self.built_in(pattern)) {
            (Kind::Tuple(_), _) => Some("a tuple"),
            (Kind::Lines(_), _) => Some("`lines`"),
            (Kind::Sections(_), _) => Some("`sections`"),
            (Kind::Grid(_), _) | (_, Some(BuiltIn::Grid | BuiltIn::Drawing)) => Some("a grid"),
            (Kind::Template(template), _) if template.contains("\n") => Some("a line end"),
            _ => None,
        }
    }

    /// Whether `pattern` reads an integer whose type is inferred.
    pub fn is_integer(&self, pattern: &Pattern) -> bool {
        matches!(self.built_in(pattern), Some(BuiltIn::Digits | BuiltIn::Hex | BuiltIn::Bin))
    }

    pub fn is_repetition(&self, pattern: &Pattern) -> bool {
        use Kind::{Lines, Repeat, Scan, Sections};
        matches!(pattern.kind, Lines(_) | Sections(_) | Repeat { .. } | Scan(_))
            || self.built_in(pattern) == Some(BuiltIn::Ints)
    }

    /// Whether every match of `pattern` is sure to be more than blanks at the end of a line.
    pub fn is_solid(&self, pattern: &Pattern) -> bool {
        match &pattern.kind {
            Kind::Template(template) => template.items.iter().any(|item| match item {
                Item::Text(text) => !text.trim_ascii().is_empty(),
                Item::Exact { .. } => false,
                Item::Hole(hole) => self.is_solid(&hole.pattern),
            }),
            Kind::OneOf(choices) => choices.iter().all(|choice| self.is_solid(choice)),
            Kind::Name(_) => self.rule(pattern).is_none() && !self.is_repetition(pattern),
            Kind::Texts(texts) => texts.iter().all(|text| !text.trim_ascii().is_empty()),
            Kind::Repeat { item, needs_one, .. } => *needs_one && self.is_solid(item),
            kind => {
                matches!(kind, Kind::Inferred | Kind::Field(..) | Kind::ByteOf(_) | Kind::WordOf(_))
            }
        }
    }

    /// Whether `pattern` reads differently depending on what comes after it.
    pub fn looks_ahead(&self, pattern: &Pattern) -> bool {
        let looks = |inner: &Pattern| {
            matches!(inner.kind, Kind::Scan(_) | Kind::Lines(_) | Kind::Nom(_))
                || matches!(self.built_in(inner), Some(BuiltIn::Any | BuiltIn::Ints))
        };
        self.find(pattern, looks).is_some()
    }

    pub fn stays_in_line(&self, pattern: &Pattern) -> bool {
        let leaves = |inner: &Pattern| {
            self.several_lines(inner).is_some()
                || matches!(inner.kind, Kind::Scan(_) | Kind::Wrapped(_) | Kind::Nom(_))
                || self.built_in(inner) == Some(BuiltIn::Ints)
        };
        self.find(pattern, leaves).is_none()
    }

    pub fn has_fixed_text(&self, pattern: &Pattern) -> bool {
        let is_fixed = |item: &Item| match item {
            Item::Text(text) => !text.trim_ascii().is_empty(),
            Item::Exact { optional, .. } => !optional,
            Item::Hole(_) => false,
        };
        let has_some = |inner: &Pattern| match &inner.kind {
            Kind::Template(template) => template.items.iter().any(is_fixed),
            kind => matches!(kind, Kind::Texts(_)),
        };
        self.find(pattern, has_some).is_some()
    }

    /// The most sections that these parts of a tuple can read, if that is known.
    pub fn most_sections(&self, parts: &[Pattern]) -> Option<usize> {
        let may_cross = |inner: &Pattern| match &inner.kind {
            Kind::Template(template) => template.contains("\n"),
            kind => {
                matches!(kind, Kind::Tuple(_) | Kind::Sections(_) | Kind::Wrapped(_) | Kind::Nom(_))
            }
        };
        let most = |part: &Pattern| match &part.kind {
            Kind::Tuple(parts) => self.most_sections(parts),
            _ => self.find(part, may_cross).is_none().then_some(1),
        };
        parts.iter().map(most).sum()
    }

    /// Whether `pattern` has a value to put in a tuple.
    pub fn has_value(&self, pattern: &Pattern) -> bool {
        self.has_value_within(pattern, &[])
    }

    fn has_value_within(&self, pattern: &Pattern, open: &[&Rule]) -> bool {
        match &pattern.kind {
            Kind::Template(template) => {
                template.value.is_some() || template.holes().any(|hole| !hole.dropped)
            }
            Kind::Tuple(parts) | Kind::OneOf(parts) => {
                parts.iter().any(|part| self.has_value_within(part, open))
            }
            Kind::Wrapped(inner) => self.has_value_within(inner, open),
            _ => self.rule(pattern).is_none_or(|rule| {
                enter(rule, open).is_some_and(|open| self.has_value_within(&rule.pattern, &open))
            }),
        }
    }

    pub fn can_be_empty(&self, pattern: &Pattern) -> bool {
        self.can_be_empty_within(pattern, &[])
    }

    pub fn item_can_be_empty(&self, item: &Item) -> bool {
        self.item_can_be_empty_within(item, &[])
    }

    fn can_be_empty_within(&self, pattern: &Pattern, open: &[&Rule]) -> bool {
        match &pattern.kind {
            Kind::Template(template) => {
                template.items.iter().all(|item| self.item_can_be_empty_within(item, open))
            }
            Kind::Repeat { needs_one, .. } => !needs_one,
            Kind::Optional(_) | Kind::Scan(_) => true,
            Kind::OneOf(choices) => choices.iter().any(|it| self.can_be_empty_within(it, open)),
            Kind::Wrapped(inner) | Kind::As(inner, _) => self.can_be_empty_within(inner, open),
            Kind::Field(..) => false,
            _ => match self.rule(pattern) {
                Some(rule) => enter(rule, open)
                    .is_some_and(|open| self.can_be_empty_within(&rule.pattern, &open)),
                None => self.built_in(pattern) == Some(BuiltIn::Ints),
            },
        }
    }

    fn item_can_be_empty_within(&self, item: &Item, open: &[&Rule]) -> bool {
        match item {
            Item::Text(text) => text == " ",
            Item::Exact { optional, .. } => *optional,
            Item::Hole(hole) => self.can_be_empty_within(&hole.pattern, open),
        }
    }

    /// The patterns directly inside `pattern` that may run before it has consumed anything.
    pub fn leftmost<'a>(&self, pattern: &'a Pattern) -> Vec<&'a Pattern> {
        match &pattern.kind {
            Kind::Template(Template { items, .. }) => {
                let solid = items.iter().position(|item| !self.item_can_be_empty(item));
                let reached = items.iter().take(solid.map_or(items.len(), |index| index + 1));
                let holes = reached.filter_map(|item| match item {
                    Item::Hole(hole) => Some(&hole.pattern),
                    _ => None,
                });
                holes.collect()
            }
            Kind::Tuple(parts) => vec![&parts[0]],
            Kind::Repeat { item, .. } if !self.can_be_empty(item) => vec![item],
            _ => pattern.children(),
        }
    }

    /// The text that a match of `pattern` may start with. There must be no left recursion.
    pub fn openings(&self, pattern: &Pattern) -> Marks {
        match (&pattern.kind, self.rule(pattern)) {
            (_, Some(rule)) => self.openings(&rule.pattern),
            (Kind::Template(template), _) => self.openings_of_items(&template.items).0,
            (Kind::Texts(texts), _) => texts.iter().cloned().map(Mark::Exact).collect(),
            (Kind::Scan(_), _) => Marks::new(),
            _ => self.leftmost(pattern).into_iter().flat_map(|it| self.openings(it)).collect(),
        }
    }

    /// The text that `items` may start with, and whether they can all be absent.
    pub fn openings_of_items(&self, items: &[Item]) -> (Marks, bool) {
        let mut marks = Marks::new();
        for item in items {
            match item {
                Item::Text(text) => drop(marks.insert(Mark::Text(text.clone()))),
                Item::Exact { text, .. } => drop(marks.insert(Mark::Exact(text.clone()))),
                Item::Hole(hole) => marks.extend(self.openings(&hole.pattern)),
            }
            if matches!(item, Item::Text(_)) || !self.item_can_be_empty(item) {
                return (marks, false);
            }
        }
        (marks, true)
    }
}

/// The open rules with `rule` added, unless it is among them.
fn enter<'a>(rule: &'a Rule, open: &[&'a Rule]) -> Option<Vec<&'a Rule>> {
    open.iter().all(|outer| outer.name != rule.name).then(|| [open, &[rule]].concat())
}

/// Whether `code` may use the variable `name`, counting one in a format string.
pub fn mentions(code: &Expr, name: &str) -> bool {
    let in_format = [format!("{{{name}}}"), format!("{{{name}:"), format!("{name}$")];
    any_token(code.to_token_stream(), &|token| {
        token.trim_start_matches("r#") == name || in_format.iter().any(|it| token.contains(it))
    })
}

/// Whether `code` may leave early: by `?`, by `return`, or in a macro.
pub fn may_return(code: &Expr) -> bool {
    any_token(code.to_token_stream(), &|token| matches!(token, "?" | "return" | "!"))
}

fn any_token(tokens: TokenStream, test: &dyn Fn(&str) -> bool) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => any_token(group.stream(), test),
        token => test(&token.to_string()),
    })
}
