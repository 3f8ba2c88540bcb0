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
use quote::quote_spanned;
use syn::parse::Parser;

pub(crate) fn parse(tokens: TokenStream) -> TokenStream {
    or_error(syntax::text_and_call.parse2(tokens).and_then(|(text, call)| {
        check::call(&call)?;
        Ok(expand::parse(&text, &call))
    }))
}

pub(crate) fn nom_parser(tokens: TokenStream) -> TokenStream {
    or_error(syn::parse2(tokens).and_then(|call| {
        check::call(&call)?;
        Ok(expand::nom_parser(&call))
    }))
}

/// The error is an expression of any type, so that no type error follows from it.
fn or_error(code: syn::Result<TokenStream>) -> TokenStream {
    code.unwrap_or_else(|error| {
        let message = error.to_string();
        quote_spanned!(error.span()=> ::core::compile_error!(#message))
    })
}
