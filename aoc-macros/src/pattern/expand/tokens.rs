//! The small pieces of code that every kind of pattern needs.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident};
use syn::Type;

use crate::pattern::context::{Context, Scope};
use crate::pattern::facts::{Mark, Marks};

/// `quote!` with hygiene: the user's expressions cannot see our variables, nor lints our code.
/// With `at`, a type error in the code is reported there. An editor takes all of that code for the
/// word at that place, so for a word it should be as little as can be.
macro_rules! code {
    (at $span:expr => $($tokens:tt)*) => {
        quote::quote_spanned!(proc_macro2::Span::mixed_site().located_at($span)=> $($tokens)*)
    };
    ($($tokens:tt)*) => {
        quote::quote_spanned!(proc_macro2::Span::mixed_site()=> $($tokens)*)
    };
}
pub(super) use code;

/// Statements as one expression, which their `?` leaves.
pub fn sequence(statements: &TokenStream) -> TokenStream {
    let runtime = runtime();
    let inline = inline_always();
    code!(::core::convert::identity(#inline || -> #runtime::Step<'_, _> { #statements })())
}

/// For a closure that is a function's argument, as no other may have an attribute.
pub fn inline_always() -> TokenStream {
    code!(#[cfg_attr(not(debug_assertions), inline(always))])
}

pub fn marks(marks: &Marks, context: &Context) -> TokenStream {
    let marks = marks.iter().map(|it| mark(it, context));
    code!(&[#(#marks),*])
}

pub fn mark(mark: &Mark, Context { wrap, .. }: &Context) -> TokenStream {
    let runtime = runtime();
    match mark {
        Mark::Text(text) => code!(#runtime::Mark::Text(#text, #wrap)),
        Mark::Exact(text) => code!(#runtime::Mark::Exact(#text)),
    }
}

pub fn or_inferred(value_type: Option<&Type>) -> TokenStream {
    value_type.map_or(code!(_), ToTokens::to_token_stream)
}

pub fn variable(stem: &str, index: usize) -> Ident {
    format_ident!("{stem}_{index}", span = Span::mixed_site())
}

pub fn runtime() -> TokenStream {
    code!(::aoc_core::__private::parse)
}

impl ToTokens for Scope {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let runtime = runtime();
        tokens.extend(match self {
            Self::Line => code!(#runtime::Scope::Line),
            Self::Section => code!(#runtime::Scope::Section),
            Self::Text => code!(#runtime::Scope::Text),
        });
    }
}
