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
use quote::quote;

pub(crate) fn parse(tokens: TokenStream) -> TokenStream {
    let code = syn::parse2(tokens).and_then(|call| {
        check::call(&call)?;
        Ok(expand::call(&call))
    });
    code.unwrap_or_else(|error| {
        let error = error.into_compile_error();
        quote!({ #error })
    })
}
