//! From the string of a template to its text and holes.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use syn::{LitStr, Result, Type};

use super::ast::{ByteSet, Hole, Item, Kind, Origin, Pattern, Template};

pub fn items(literal: LitStr) -> Result<Vec<Item>> {
    let source = literal.value();
    Reader { literal: Rc::new(literal), source: &source, at: 0 }.items()
}

struct Reader<'a> {
    literal: Rc<LitStr>,
    source: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn items(mut self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        let mut text = String::new();
        loop {
            text += self.take_while(|character| !matches!(character, '{' | '}'));
            let start = self.at;
            if self.eat("{{") {
                text.push('{');
            } else if self.eat("}}") {
                text.push('}');
            } else if self.eat("}") {
                return Err(self
                    .since(start)
                    .error("this `}` closes no hole; for the character, write `}}`"));
            } else {
                items.extend(text_item(&std::mem::take(&mut text)));
                if self.eat("{'") {
                    items.push(self.exact(start)?);
                } else if self.eat("{") {
                    items.push(Item::Hole(self.hole(start)?));
                } else {
                    return Ok(items);
                }
            }
        }
    }

    fn exact(&mut self, start: usize) -> Result<Item> {
        let rest = self.rest();
        let closings = [("'}", false), ("'?}", true)].into_iter();
        let closings =
            closings.filter_map(|(end, optional)| Some((rest.find(end)?, end, optional)));
        let Some((length, end, optional)) = closings.min() else {
            return Err(self.since(start).error("this exact text needs `'}` or `'?}` to close it"));
        };
        self.at += length + end.len();
        let text = rest[..length].to_owned();
        if text.is_empty() || text.contains(['\n', '\r']) {
            let message = "exact text has one or more characters, and no line end";
            return Err(self.since(start).error(message));
        }
        Ok(Item::Exact { text, optional })
    }

    fn hole(&mut self, start: usize) -> Result<Hole> {
        let name = self.name()?;
        let dropped = name == "_";
        let mut kind = if dropped { Kind::Name("any".to_owned()) } else { Kind::Inferred };
        let mut width = None;
        let mut element_range = None;
        if self.eat(":") {
            let colon = self.at - 1;
            width = self.width()?;
            let element_start = self.at;
            if let Some(element) = self.element()? {
                kind = element;
                element_range = Some(element_start..self.at);
            } else if width.is_none() {
                return Err(self.since(colon).error(
                    "expected a name, a class such as `[a-z]` or texts such as `'on'|'off'` after `:`; \
                     for a separator that starts with `:`, use `list`",
                ));
            }
        }
        let suffix_start = self.at;
        let suffix = self.take_while(|character| !matches!(character, '{' | '}'));
        if !self.eat("}") {
            let message = "this `{` is never closed; for the character, write `{{`";
            return Err(self.origin(start..start + 1).error(message));
        }
        let (suffix, target) = split_at_as(suffix);
        let suffix_end = suffix_start + suffix.len();
        let target = target.map(|it| self.target(it, suffix_end + 1..self.at - 1)).transpose()?;

        let around = |kind| Pattern { kind, origin: self.since(start) };
        let converted = |pattern, target| match target {
            Some(target) => around(Kind::As(Box::new(pattern), target)),
            None => pattern,
        };
        let (own_target, collection) =
            if suffix.is_empty() { (target, None) } else { (None, target) };
        let element =
            Pattern { kind, origin: self.origin(element_range.unwrap_or(start..self.at)) };
        let mut element = converted(element, own_target);
        if let Some(width) = width {
            element = around(Kind::Field(Box::new(element), width));
        }
        let pattern = match suffix {
            "" => element,
            "?" => around(Kind::Optional(Box::new(element))),
            _ => {
                let separator = separator(suffix, self.origin(suffix_start..suffix_end))?;
                let needs_one = suffix.ends_with('+');
                around(Kind::Repeat { item: Box::new(element), separator, needs_one })
            }
        };
        let name = (!name.is_empty() && !dropped).then(|| name.to_owned());
        Ok(Hole { name, dropped, pattern: converted(pattern, collection) })
    }

    /// What a hole says that it reads, after its `:` and its width.
    fn element(&mut self) -> Result<Option<Kind>> {
        if self.rest().starts_with('[') {
            return self.class().map(Some);
        }
        if self.rest().starts_with('\'') {
            return self.texts().map(Some);
        }
        let name = self.name()?;
        Ok((!name.is_empty()).then(|| Kind::Name(name.to_owned())))
    }

    /// `[a-z]` or `[a-z]+`. A `]` that comes first is one of the characters.
    fn class(&mut self) -> Result<Kind> {
        let start = self.at;
        self.eat("[");
        self.eat("]");
        self.take_while(|character| character != ']');
        let written = self.source[start + 1..self.at].to_owned();
        if !self.eat("]") {
            return Err(self.origin(start..start + 1).error("this class needs `]` to close it"));
        }
        // Whoever knows regular expressions would expect the opposite of what it matched.
        if written.starts_with('^') {
            let message =
                "a class cannot be negated; for the character `^`, put it later in the class";
            return Err(self.since(start).error(message));
        }
        let set = ByteSet::new(written, &self.since(start))?;
        Ok(if self.eat("+") { Kind::WordOf(set) } else { Kind::ByteOf(set) })
    }

    /// `'on'|'off'`
    fn texts(&mut self) -> Result<Kind> {
        let mut texts = Vec::new();
        loop {
            let start = self.at;
            self.eat("'");
            let text = self.take_while(|character| !matches!(character, '\'' | '\n' | '\r'));
            if !self.eat("'") || text.is_empty() {
                let message = "write one or more characters between two `'`, and no line end";
                return Err(self.since(start).error(message));
            }
            texts.push(text.to_owned());
            // Any other `|` is a separator.
            if !self.rest().starts_with("|'") {
                return Ok(Kind::Texts(texts));
            }
            self.eat("|");
        }
    }

    /// `5` or `1-3`.
    fn width(&mut self) -> Result<Option<RangeInclusive<usize>>> {
        let start = self.at;
        let is_digit = |character: char| character.is_ascii_digit();
        let least = self.take_while(is_digit);
        if least.is_empty() {
            return Ok(None);
        }
        let is_range = self.rest().strip_prefix('-').is_some_and(|rest| rest.starts_with(is_digit));
        let most = if is_range && self.eat("-") { self.take_while(is_digit) } else { least };
        match (least.parse::<u8>(), most.parse::<u8>()) {
            (Ok(least @ 1..), Ok(most)) if least <= most => Ok(Some(least.into()..=most.into())),
            _ => Err(self.since(start).error("a width is from 1 to 255, as in `5` or `1-3`")),
        }
    }

    fn target(&self, written: &str, range: Range<usize>) -> Result<Box<Type>> {
        let target = LitStr::new(written, self.literal.span()).parse();
        target.map_err(|_| self.origin(range).error("expected a type after `as`"))
    }

    fn name(&mut self) -> Result<&'a str> {
        let start = self.at;
        let name = self.take_while(|character| character.is_alphanumeric() || character == '_');
        if name.is_empty()
            || syn::parse_str::<syn::Ident>(&format!("x{name}")).is_ok()
                && !name.starts_with(char::is_numeric)
        {
            return Ok(name);
        }
        let message = "expected a name; holes are not numbered, and a width comes after the `:`";
        Err(self.since(start).error(message))
    }

    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|character| !test(character)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn since(&self, start: usize) -> Origin {
        self.origin(start..self.at)
    }

    fn origin(&self, range: Range<usize>) -> Origin {
        Origin::Template(Rc::clone(&self.literal), range)
    }
}

/// What comes before `as` in the end of a hole, and the type after it. A separator may have an "as" too.
fn split_at_as(suffix: &str) -> (&str, Option<&str>) {
    let from = suffix.rfind("...").unwrap_or(0);
    match suffix[from..].split_once(" as ") {
        Some((end @ ("" | "?" | "..." | "...+"), target)) => {
            (&suffix[..from + end.len()], Some(target))
        }
        _ => (suffix, None),
    }
}

/// The separator in the end of a repeated hole.
fn separator(suffix: &str, origin: Origin) -> Result<Option<Box<Pattern>>> {
    match suffix.strip_suffix("...").or_else(|| suffix.strip_suffix("...+")) {
        Some(separator) if separator.starts_with([':', '?', '\'']) => {
            Err(origin.error("a separator cannot start with `:`, `?` or `'` here; use `list`"))
        }
        Some(separator) => Ok(text_item(separator).map(|text| {
            let kind = Kind::Template(Template { items: vec![text], value: None });
            Box::new(Pattern { kind, origin })
        })),
        None if suffix.starts_with(['(', '<']) => Err(origin.error(
            "a hole takes no call; write a rule after the pattern, \
             as in `\"{:row}\", row = many(digit)`",
        )),
        None if suffix.starts_with('|') && !suffix.contains('.') => Err(origin.error(
            "alternatives in a hole are texts in quotes, as in `{:'on'|'off'}`; \
             for any others, write a rule with `one_of`",
        )),
        None if suffix == "+" => Err(origin.error("for one or more, write `...+`")),
        None if suffix == "*" => Err(origin.error("for zero or more, write `...`")),
        None => Err(origin.error("expected `}`, `?`, or a separator and then `...`")),
    }
}

fn text_item(written: &str) -> Option<Item> {
    let mut text = String::new();
    for character in written.replace("\r\n", "\n").replace('\t', " ").chars() {
        if matches!(character, ' ' | '\n') && text.ends_with(' ') {
            text.pop();
        }
        text.push(character);
    }
    (!text.is_empty()).then_some(Item::Text(text))
}
