//! What every attribute's arguments have in common: a day, `key = value` pairs and `with(..)`.

use std::ops::RangeInclusive;

use proc_macro2::{Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Error, Expr, Ident, Lit, LitInt, Path, Result, Token, UnOp, parenthesized};

/// Which keys an attribute takes, and a use of it to show in errors.
pub struct Grammar {
    pub takes_day: bool,
    pub keys: &'static [&'static str],
    pub sample: &'static str,
}

pub struct Arguments {
    /// Zero for an attribute that takes no day.
    pub day: u8,
    pub with: Vec<Pair>,
    pairs: Vec<Pair>,
}

pub struct Pair {
    pub name: Ident,
    pub value: Expr,
}

/// What a function gets as its first argument.
pub enum InputChoice {
    /// The value of its module's `#[input]`, or the text if there is none.
    Own,
    Raw,
    Module(Path),
}

impl Parse for Pair {
    fn parse(stream: ParseStream) -> Result<Self> {
        let name = stream.parse()?;
        stream.parse::<Token![=]>()?;
        Ok(Self { name, value: stream.parse()? })
    }
}

impl Grammar {
    /// `span` is the whole attribute, for errors about what it lacks.
    pub fn parse(&self, tokens: TokenStream, span: Span) -> Result<Arguments> {
        Parser::parse2(|stream: ParseStream| self.arguments(stream, span), tokens)
    }

    fn arguments(&self, stream: ParseStream, span: Span) -> Result<Arguments> {
        let day = if self.takes_day { self.day(stream, span)? } else { 0 };
        let mut arguments = Arguments { day, with: Vec::new(), pairs: Vec::new() };
        while !stream.is_empty() {
            let name: Ident = stream.parse()?;
            if !self.keys.iter().any(|key| name == key) {
                let keys = self.keys.join("`, `");
                return Err(Error::new(
                    name.span(),
                    format!("unknown key `{name}`; the keys are `{keys}`"),
                ));
            }
            if name == "with" {
                if !stream.peek(syn::token::Paren) {
                    return Err(Error::new(name.span(), "write this as `with(name = value)`"));
                }
                let inside;
                parenthesized!(inside in stream);
                arguments.with.extend(Punctuated::<Pair, Token![,]>::parse_terminated(&inside)?);
            } else {
                stream.parse::<Token![=]>()?;
                arguments.pairs.push(Pair { name, value: stream.parse()? });
            }
            skip_comma(stream)?;
        }
        refuse_repeats(&arguments.pairs)?;
        refuse_repeats(&arguments.with)?;
        Ok(arguments)
    }

    fn day(&self, stream: ParseStream, span: Span) -> Result<u8> {
        let message = format!("the day comes first, as in `{}`", self.sample);
        let number: LitInt = stream.parse().map_err(|_| Error::new(span, message))?;
        skip_comma(stream)?;
        let day = number.base10_parse().ok().filter(|day| (1..=25).contains(day));
        day.ok_or_else(|| Error::new(number.span(), "a day is from 1 to 25"))
    }
}

fn skip_comma(stream: ParseStream) -> Result<()> {
    if !stream.is_empty() {
        stream.parse::<Token![,]>()?;
    }
    Ok(())
}

fn refuse_repeats(pairs: &[Pair]) -> Result<()> {
    for (index, Pair { name, .. }) in pairs.iter().enumerate() {
        if pairs[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(Error::new(name.span(), format!("`{name}` is given twice")));
        }
    }
    Ok(())
}

impl Arguments {
    pub fn get(&self, key: &str) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.name == key)
    }

    pub fn number<T>(&self, key: &str, range: RangeInclusive<T>, rule: &str) -> Result<Option<T>>
    where
        T: std::str::FromStr + PartialOrd,
    {
        self.literal(key, rule, |literal, text| match literal {
            Lit::Int(_) => text.parse().ok().filter(|number| range.contains(number)),
            _ => None,
        })
    }

    pub fn year(&self) -> Result<Option<u16>> {
        self.number("year", 2015..=2999, "a year has four digits, from 2015 on")
    }

    pub fn string(&self, key: &str, valid: fn(&str) -> bool, rule: &str) -> Result<Option<String>> {
        self.literal(key, rule, |literal, text| {
            (matches!(literal, Lit::Str(_)) && valid(&text)).then_some(text)
        })
    }

    /// A string, or an expression that the compiler will find to be one.
    pub fn text(&self, key: &str) -> Result<Option<Expr>> {
        let Some(Pair { value, .. }) = self.get(key) else { return Ok(None) };
        if literal(value).is_some_and(|(literal, _)| !matches!(literal, Lit::Str(_))) {
            let message = format!("`{key}` is a string, a constant or an `include_str!`");
            return Err(Error::new_spanned(value, message));
        }
        Ok(Some(value.clone()))
    }

    /// Answers compare as text, so an integer of any size is kept as its digits.
    pub fn answer(&self) -> Result<Option<String>> {
        self.literal("answer", "an answer is an integer or a string", |literal, text| {
            matches!(literal, Lit::Int(_) | Lit::Str(_)).then_some(text)
        })
    }

    /// `answer = (A, B)`, where `_` records nothing.
    pub fn both_answers(&self) -> Result<[Option<String>; 2]> {
        let Some(Pair { value, .. }) = self.get("answer") else { return Ok([None, None]) };
        let half = |half: &Expr| match (half, literal(half)) {
            (Expr::Infer(_), _) => Ok(None),
            (_, Some((Lit::Int(_) | Lit::Str(_), text))) => Ok(Some(text)),
            _ => Err(Error::new_spanned(
                half,
                "an answer is an integer, a string, or `_` for none yet",
            )),
        };
        match ungrouped(value) {
            Expr::Tuple(pair) if pair.elems.len() == 2 => {
                Ok([half(&pair.elems[0])?, half(&pair.elems[1])?])
            }
            _ => Err(Error::new_spanned(
                value,
                "a #[day] with no `part` solves both, so this is a pair such as `(412, _)`; for one part, add `part = 1` to the #[day]",
            )),
        }
    }

    pub fn input(&self) -> Result<InputChoice> {
        match self.get("input").map(|pair| ungrouped(&pair.value)) {
            None => Ok(InputChoice::Own),
            Some(Expr::Path(word)) if word.path.is_ident("raw") => Ok(InputChoice::Raw),
            Some(Expr::Path(module)) => Ok(InputChoice::Module(module.path.clone())),
            Some(other) => Err(Error::new_spanned(
                other,
                "`input` is `raw` for the text, or a module that has an #[input], such as `super::intcode`",
            )),
        }
    }

    fn literal<T>(
        &self,
        key: &str,
        rule: &str,
        read: impl FnOnce(&Lit, String) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(Pair { value, .. }) = self.get(key) else { return Ok(None) };
        let read = literal(value).and_then(|(literal, text)| read(literal, text));
        read.map(Some).ok_or_else(|| Error::new_spanned(value, rule))
    }
}

impl Pair {
    pub fn key(&self) -> String {
        self.name.unraw().to_string()
    }

    /// The value as `--with` would spell it, if it is a literal.
    pub fn literal_text(&self) -> Option<String> {
        literal(&self.value).map(|(_, text)| text)
    }
}

/// Whether `value` is a closure, or only holds some.
pub fn is_closure(value: &Expr) -> bool {
    match ungrouped(value) {
        Expr::Closure(_) => true,
        Expr::Paren(inner) => is_closure(&inner.expr),
        Expr::Reference(inner) => is_closure(&inner.expr),
        Expr::Array(array) => array.elems.iter().any(is_closure),
        Expr::Tuple(tuple) => tuple.elems.iter().any(is_closure),
        Expr::Call(call) if let Expr::Path(function) = &*call.func => {
            let name = function.path.segments.last().map(|last| &last.ident);
            let only_wraps = name.is_some_and(|name| name == "Some" || name == "new");
            only_wraps && call.args.iter().all(is_closure) && !call.args.is_empty()
        }
        _ => false,
    }
}

/// A `macro_rules!` parameter expands to a group.
fn ungrouped(value: &Expr) -> &Expr {
    if let Expr::Group(group) = value { ungrouped(&group.expr) } else { value }
}

fn literal(value: &Expr) -> Option<(&Lit, String)> {
    match ungrouped(value) {
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => match literal(&unary.expr)? {
            (number @ (Lit::Int(_) | Lit::Float(_)), digits) => {
                Some((number, format!("-{digits}")))
            }
            _ => None,
        },
        Expr::Lit(expression) => {
            let text = match &expression.lit {
                Lit::Int(number) => number.base10_digits().to_owned(),
                Lit::Float(number) => number.base10_digits().to_owned(),
                Lit::Str(text) => text.value(),
                Lit::Char(character) => character.value().to_string(),
                Lit::Byte(byte) => byte.value().to_string(),
                Lit::Bool(truth) => truth.value.to_string(),
                _ => return None,
            };
            Some((&expression.lit, text))
        }
        _ => None,
    }
}
