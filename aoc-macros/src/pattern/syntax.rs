//! From the macro's tokens to the syntax tree.

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Expr, Ident, LitStr, Result, Token, parenthesized, token};

use super::ast::{ByteSet, Call, Kind, Origin, Pattern, Rule, Template};
use super::template;

/// The first argument of `parse!`, and the others.
pub fn text_and_rest(tokens: ParseStream) -> Result<(Expr, TokenStream)> {
    const USAGE: &str = "write the text, then the pattern: `parse!(text, lines(u32))`";
    if tokens.is_empty() {
        return Err(tokens.error(USAGE));
    }
    let text = tokens.parse()?;
    tokens.parse::<Token![,]>().map_err(|error| Error::new(error.span(), USAGE))?;
    Ok((text, tokens.parse()?))
}

impl Parse for Call {
    fn parse(tokens: ParseStream) -> Result<Self> {
        let pattern = tokens.parse()?;
        if !tokens.is_empty() {
            tokens.parse::<Token![,]>()?;
        }
        let rules = Punctuated::<Rule, Token![,]>::parse_terminated(tokens)?;
        Ok(Self { pattern, rules: rules.into_iter().collect() })
    }
}

impl Parse for Rule {
    fn parse(tokens: ParseStream) -> Result<Self> {
        if !(tokens.peek(Ident) && (tokens.peek2(Token![=]) || tokens.peek2(Token![:]))) {
            return Err(tokens.error(
                "expected a rule, `name = pattern`; to read one pattern below another, \
                 write them as a tuple: `(first, second)`",
            ));
        }
        let name = tokens.parse()?;
        let colon: Option<Token![:]> = tokens.parse()?;
        let value_type = colon.map(|_| tokens.parse()).transpose()?;
        tokens.parse::<Token![=]>()?;
        Ok(Self { name, value_type, pattern: tokens.parse()? })
    }
}

impl Parse for Pattern {
    fn parse(tokens: ParseStream) -> Result<Self> {
        let origin = Origin::Tokens(tokens.span());
        let kind = if tokens.peek(LitStr) {
            let items = template::items(tokens.parse()?)?;
            let arrow: Option<Token![=>]> = tokens.parse()?;
            let value = arrow.map(|_| expression(tokens)).transpose()?;
            Kind::Template(Template { items, value })
        } else if tokens.peek(token::Paren) {
            let parts = arguments(tokens)?;
            if parts.len() < 2 {
                return Err(origin.error("a tuple has two or more patterns, one below the other"));
            }
            Kind::Tuple(parts)
        } else if tokens.peek(Ident) {
            let name: Ident = tokens.parse()?;
            if tokens.peek(token::Paren) {
                combinator(&name, tokens)?
            } else {
                Kind::Name(name.to_string())
            }
        } else {
            return Err(tokens.error(
                "expected a pattern: a template in double quotes, a name, a tuple, \
                 or a call such as `lines(...)`",
            ));
        };
        let mut pattern = Self { kind, origin };
        if let Some(keyword) = tokens.parse::<Option<Token![as]>>()? {
            let kind = Kind::As(Box::new(pattern), tokens.parse()?);
            pattern = Self { kind, origin: Origin::Tokens(keyword.span) };
        }
        if tokens.peek(Token![=>]) {
            return Err(tokens.error(
                "`=>` comes only after a template; make the pattern a hole of one, \
                 as in `\"{n:u32}\" => n + 1`, through a rule if need be",
            ));
        }
        Ok(pattern)
    }
}

/// One that is half typed is passed on as it is, for the compiler to explain and an editor to complete.
fn expression(tokens: ParseStream) -> Result<Box<Expr>> {
    let ends = |tokens: ParseStream| tokens.is_empty() || tokens.peek(Token![,]);
    if ends(tokens) || tokens.fork().parse::<Expr>().is_ok() {
        return tokens.parse();
    }
    let mut written = TokenStream::new();
    while !ends(tokens) {
        written.extend([tokens.parse::<TokenTree>()?]);
    }
    Ok(Box::new(Expr::Verbatim(written)))
}

/// Each name that takes patterns, and how it is called.
pub const COMBINATORS: [(&str, &str); 13] = [
    ("lines", "lines(pattern)"),
    ("sections", "sections(pattern)"),
    ("many", "many(pattern)"),
    ("many1", "many1(pattern)"),
    ("list", "list(pattern, separator)"),
    ("list1", "list1(pattern, separator)"),
    ("one_of", "one_of(pattern, ...)"),
    ("grid", "grid(pattern)"),
    ("scan", "scan(pattern)"),
    ("wrapped", "wrapped(pattern)"),
    ("byte_of", "byte_of(\"characters\")"),
    ("word_of", "word_of(\"characters\")"),
    ("nom", "nom(parser)"),
];

fn combinator(name: &Ident, tokens: ParseStream) -> Result<Kind> {
    let Some(&(known, usage)) = COMBINATORS.iter().find(|(known, _)| name == known) else {
        let known = COMBINATORS.map(|(known, _)| known).join(", ");
        return Err(Error::new(
            name.span(),
            format!("`{name}` takes no patterns; these do: {known}"),
        ));
    };
    match known {
        "nom" => return Ok(Kind::Nom(only_argument(tokens)?)),
        "byte_of" => return Ok(Kind::ByteOf(byte_set(&only_argument(tokens)?)?)),
        "word_of" => return Ok(Kind::WordOf(byte_set(&only_argument(tokens)?)?)),
        _ => {}
    }
    let patterns = arguments(tokens)?;
    if known == "one_of" && !patterns.is_empty() {
        return Ok(Kind::OneOf(patterns));
    }
    let mut patterns = patterns.into_iter().map(Box::new);
    Ok(match (known, patterns.next(), patterns.next(), patterns.next()) {
        ("lines", Some(line), None, _) => Kind::Lines(line),
        ("sections", Some(section), None, _) => Kind::Sections(section),
        ("grid", Some(cell), None, _) => Kind::Grid(cell),
        ("scan", Some(item), None, _) => Kind::Scan(item),
        ("wrapped", Some(inner), None, _) => Kind::Wrapped(inner),
        ("many" | "many1", Some(item), separator @ None, _)
        | ("list" | "list1", Some(item), separator @ Some(_), None) => {
            Kind::Repeat { item, separator, needs_one: known.ends_with('1') }
        }
        ("sections", _, Some(_), _) => {
            let message =
                "write `sections(pattern)`; parts of a section go in a tuple: `sections((a, b))`";
            return Err(Error::new(name.span(), message));
        }
        _ => return Err(Error::new(name.span(), format!("write `{usage}`"))),
    })
}

fn byte_set(literal: &LitStr) -> Result<ByteSet> {
    ByteSet::new(literal.value(), &Origin::Tokens(literal.span()))
}

fn only_argument<T: Parse>(tokens: ParseStream) -> Result<T> {
    let inside;
    parenthesized!(inside in tokens);
    let argument = inside.parse()?;
    inside.parse::<Option<Token![,]>>()?;
    Ok(argument)
}

fn arguments(tokens: ParseStream) -> Result<Vec<Pattern>> {
    let inside;
    parenthesized!(inside in tokens);
    Ok(Punctuated::<Pattern, Token![,]>::parse_terminated(&inside)?.into_iter().collect())
}
