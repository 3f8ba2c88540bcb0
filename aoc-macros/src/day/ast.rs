//! A stack of `#[day]` and `#[example]` attributes, as data.

use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Attribute, Error, Meta, Result};

use crate::arguments::{Grammar, Pair};

const DAY: Grammar = Grammar {
    takes_day: true,
    keys: &["part", "answer", "year", "with", "variant"],
    sample: "#[day(1, part = 1)]",
};
const EXAMPLE: Grammar = Grammar {
    takes_day: false,
    keys: &["answer", "file", "text", "with"],
    sample: "#[example(answer = 7)]",
};

pub struct Day {
    pub span: Span,
    pub year: Option<u16>,
    pub day: u8,
    pub part: u8,
    pub answer: Option<String>,
    pub variant: Option<String>,
    pub with: Vec<Pair>,
    pub examples: Vec<Example>,
}

pub struct Example {
    pub span: Span,
    pub answer: String,
    pub sample: Sample,
    pub with: Vec<Pair>,
}

pub enum Sample {
    File(String),
    Text(String),
}

pub enum Kind {
    Day,
    Example,
}

pub fn kind(attribute: &Attribute) -> Option<Kind> {
    match attribute.path().segments.last()?.ident.to_string().as_str() {
        "day" => Some(Kind::Day),
        "example" => Some(Kind::Example),
        _ => None,
    }
}

/// The topmost day's `arguments`, and the attributes below it.
pub fn parse(arguments: TokenStream, stack: &[Attribute]) -> Result<Vec<Day>> {
    let mut days = Vec::new();
    let mut current = day(arguments, Span::call_site())?;
    for attribute in stack {
        let span = attribute.path().span();
        let arguments = match &attribute.meta {
            Meta::Path(_) => TokenStream::new(),
            meta => meta.require_list()?.tokens.clone(),
        };
        match kind(attribute) {
            Some(Kind::Example) => current.examples.push(example(arguments, span)?),
            _ => days.push(std::mem::replace(&mut current, day(arguments, span)?)),
        }
    }
    days.push(current);
    Ok(days)
}

fn day(tokens: TokenStream, span: Span) -> Result<Day> {
    let arguments = DAY.parse(tokens, span)?;
    let Some(part) = arguments.number("part", 1..=2, "a part is 1 or 2")? else {
        return Err(Error::new(
            span,
            format!("which part? Write `#[day({}, part = 1)]`", arguments.day),
        ));
    };
    let is_variant_name =
        |name: &str| is_name(name) && name != "answer" && !name.starts_with("example");
    let rule = "a variant's name is a string of letters, digits, `-` and `_`, other than \"answer\" and \"example\"";
    Ok(Day {
        span,
        year: arguments.year()?,
        day: arguments.day,
        part,
        answer: arguments.answer()?,
        variant: arguments.string("variant", is_variant_name, rule)?,
        with: arguments.with,
        examples: Vec::new(),
    })
}

fn example(tokens: TokenStream, span: Span) -> Result<Example> {
    let arguments = EXAMPLE.parse(tokens, span)?;
    let Some(answer) = arguments.answer()? else {
        return Err(Error::new(
            span,
            format!("an example needs its answer, as in `{}`", EXAMPLE.sample),
        ));
    };
    let file_rule = "`file` is the end of a file's name, in letters, digits, `-` and `_`: \"long\" reads DD-long.txt";
    let file = arguments.string("file", is_name, file_rule)?;
    let sample = match (file, arguments.string("text", |_| true, "`text` is a string")?) {
        (Some(_), Some(_)) => {
            return Err(Error::new(span, "an example has a `file` or a `text`, not both"));
        }
        (None, Some(text)) => Sample::Text(text),
        (file, None) => Sample::File(file.unwrap_or_else(|| "example".to_owned())),
    };
    Ok(Example { span, answer, sample, with: arguments.with })
}

/// Such a name can be part of both a file's name and a test's.
fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
