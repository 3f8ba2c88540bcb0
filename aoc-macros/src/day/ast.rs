//! A stack of `#[day]`, `#[example]` and `#[ignore]` attributes, as data.

use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Attribute, Error, Expr, ExprLit, Lit, Meta, MetaNameValue, Result};

use crate::arguments::{Arguments, Grammar, InputChoice, Pair};

const DAY: Grammar = Grammar {
    takes_day: true,
    keys: &["part", "answer", "year", "with", "variant", "input"],
    sample: "#[day(1, part = 1)]",
};
const EXAMPLE: Grammar = Grammar {
    takes_day: false,
    keys: &["answer", "file", "text", "indented", "with"],
    sample: "#[example(answer = 7)]",
};

pub struct Day {
    pub span: Span,
    pub year: Option<u16>,
    pub day: u8,
    /// One, or both.
    pub parts: Vec<u8>,
    /// For each of `parts`.
    pub answers: Vec<Option<String>>,
    pub input: InputChoice,
    pub variant: Option<String>,
    pub with: Vec<Pair>,
    pub examples: Vec<Example>,
    /// The reason of its `#[ignore]`, which may be empty.
    pub ignored: Option<String>,
}

pub struct Example {
    pub span: Span,
    /// For each of the day's parts.
    pub answers: Vec<Option<String>>,
    pub sample: Sample,
    pub with: Vec<Pair>,
}

pub enum Sample {
    File(String),
    Text(Expr),
    Indented(Expr),
}

pub enum Kind {
    Day,
    Example,
    Ignore,
}

pub fn kind(attribute: &Attribute) -> Option<Kind> {
    match attribute.path().segments.last()?.ident.to_string().as_str() {
        "day" => Some(Kind::Day),
        "example" => Some(Kind::Example),
        "ignore" => Some(Kind::Ignore),
        _ => None,
    }
}

/// The topmost day's `arguments`, and the attributes below it.
pub fn parse(arguments: TokenStream, stack: &[Attribute]) -> Result<Vec<Day>> {
    let mut days = Vec::new();
    let mut current = day(arguments, Span::call_site())?;
    for attribute in stack {
        let span = attribute.path().span();
        let arguments = || match &attribute.meta {
            Meta::Path(_) => Ok(TokenStream::new()),
            meta => meta.require_list().map(|list| list.tokens.clone()),
        };
        match kind(attribute) {
            Some(Kind::Example) => {
                current.examples.push(example(arguments()?, span, &current.parts)?)
            }
            Some(Kind::Ignore) => current.ignored = Some(reason(&attribute.meta)?),
            _ => days.push(std::mem::replace(&mut current, day(arguments()?, span)?)),
        }
    }
    days.push(current);
    Ok(days)
}

fn day(tokens: TokenStream, span: Span) -> Result<Day> {
    let arguments = DAY.parse(tokens, span)?;
    let parts =
        arguments.number("part", 1..=2, "a part is 1 or 2")?.map_or(vec![1, 2], |part| vec![part]);
    let is_variant_name =
        |name: &str| is_name(name) && name != "answer" && !name.starts_with("example");
    let rule = "a variant's name is a string of letters, digits, `-` and `_`, other than \"answer\" and \"example\"";
    Ok(Day {
        span,
        year: arguments.year()?,
        day: arguments.day,
        answers: answers(&arguments, &parts)?,
        parts,
        input: arguments.input()?,
        variant: arguments.string("variant", is_variant_name, rule)?,
        with: arguments.with,
        examples: Vec::new(),
        ignored: None,
    })
}

fn reason(ignore: &Meta) -> Result<String> {
    match ignore {
        Meta::Path(_) => Ok(String::new()),
        Meta::NameValue(MetaNameValue {
            value: Expr::Lit(ExprLit { lit: Lit::Str(reason), .. }),
            ..
        }) => Ok(reason.value()),
        _ => Err(Error::new_spanned(ignore, "write `#[ignore]` or `#[ignore = \"reason\"]`")),
    }
}

fn answers(arguments: &Arguments, parts: &[u8]) -> Result<Vec<Option<String>>> {
    Ok(if parts.len() == 2 { arguments.both_answers()?.into() } else { vec![arguments.answer()?] })
}

fn example(tokens: TokenStream, span: Span, parts: &[u8]) -> Result<Example> {
    let arguments = EXAMPLE.parse(tokens, span)?;
    let answers = answers(&arguments, parts)?;
    if answers.iter().all(Option::is_none) {
        let sample = if parts.len() == 2 { "#[example(answer = (7, _))]" } else { EXAMPLE.sample };
        return Err(Error::new(span, format!("an example needs its answer, as in `{sample}`")));
    }
    let file_rule = "`file` is the end of a file's name, in letters, digits, `-` and `_`: \"long\" reads DD-long.txt";
    let sample = match (
        arguments.string("file", is_name, file_rule)?,
        arguments.text("text")?,
        arguments.text("indented")?,
    ) {
        (file, None, None) => Sample::File(file.unwrap_or_else(|| "example".to_owned())),
        (None, Some(text), None) => Sample::Text(text),
        (None, None, Some(text)) => Sample::Indented(text),
        _ => {
            return Err(Error::new(
                span,
                "an example has only one of `file`, `text` and `indented`",
            ));
        }
    };
    Ok(Example { span, answers, sample, with: arguments.with })
}

/// Such a name can be part of both a file's name and a test's.
fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
