//! `parse!`: tokens to a syntax tree, checks, then code.

mod ast;
mod check;
mod context;
mod dispatch;
mod expand;
mod facts;
mod syntax;
mod template;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::parse::Parser;

use crate::editor;

pub(crate) fn parse(tokens: TokenStream) -> TokenStream {
    let (text, tokens) = match syntax::text_and_rest.parse2(tokens) {
        Ok(arguments) => arguments,
        Err(mistake) => return error(mistake),
    };
    let words = editor::pattern_words(tokens.clone());
    let body = checked(tokens)
        .map(|call| expand::body(&call, check::holes_are_used(&call).err().map(error)));
    expand::parse(&text, &words, &body.unwrap_or_else(error))
}

pub(crate) fn nom_parser(tokens: TokenStream) -> TokenStream {
    let words = editor::pattern_words(tokens.clone());
    let parser = checked(tokens)
        .and_then(|call| check::holes_are_used(&call).map(|()| expand::nom_parser(&call)));
    let parser = parser.unwrap_or_else(error);
    quote!({ #words #parser })
}

fn checked(tokens: TokenStream) -> syn::Result<ast::Call> {
    syn::parse2(tokens).and_then(|call| check::call(&call).map(|()| call))
}

/// An expression of any type, so that no type error follows from it.
fn error(error: syn::Error) -> TokenStream {
    let message = error.to_string();
    let error = quote_spanned!(error.span()=> ::core::compile_error!(#message));
    // rust-analyzer takes the bare macro for a statement, and so its block for a `()`.
    quote!({ let value = #error; value })
}
