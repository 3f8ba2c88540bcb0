//! From the string of a template to its text and holes.

use std::ops::Range;
use std::rc::Rc;

use syn::{LitStr, Result};

use super::ast::{Hole, Item, Kind, Origin, Pattern, Template};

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
        let mut name_range = None;
        if self.eat(":") {
            let colon = self.at - 1;
            let pattern = self.name()?;
            if pattern.is_empty() {
                return Err(self.since(colon).error(
                    "expected the name of a built-in or a rule after `:`; \
                     for a separator that starts with `:`, use `list`",
                ));
            }
            kind = Kind::Name(pattern.to_owned());
            name_range = Some(colon + 1..self.at);
        }
        let suffix_start = self.at;
        let suffix = self.take_while(|character| !matches!(character, '{' | '}'));
        let suffix_origin = self.since(suffix_start);
        if !self.eat("}") {
            let message = "this `{` is never closed; for the character, write `{{`";
            return Err(self.origin(start..start + 1).error(message));
        }
        let origin = self.since(start);
        let element = Pattern { kind, origin: self.origin(name_range.unwrap_or(start..self.at)) };
        let pattern = match (suffix, suffix.strip_suffix("...")) {
            ("", _) => element,
            ("?", _) => Pattern { kind: Kind::Optional(Box::new(element)), origin },
            (_, Some(separator)) if separator.starts_with([':', '?', '\'']) => {
                let message = "a separator cannot start with `:`, `?` or `'` here; use `list`";
                return Err(suffix_origin.error(message));
            }
            (_, Some(separator)) => {
                let separator = text_item(separator).map(|text| {
                    let kind = Kind::Template(Template { items: vec![text], value: None });
                    Box::new(Pattern { kind, origin: suffix_origin })
                });
                Pattern { kind: Kind::Repeat { item: Box::new(element), separator }, origin }
            }
            _ if suffix.starts_with(['(', '<']) => {
                return Err(suffix_origin.error(
                    "a hole takes only a name; write a rule after the pattern, \
                     as in `\"{:row}\", row = many(digit)`",
                ));
            }
            _ => {
                return Err(suffix_origin.error("expected `}`, `?`, or a separator and then `...`"));
            }
        };
        let name = (!name.is_empty() && !dropped).then(|| name.to_owned());
        Ok(Hole { name, dropped, pattern })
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
        Err(self.since(start).error("expected a name; holes are not numbered, and have no width"))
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
