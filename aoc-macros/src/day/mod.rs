//! `#[day]` and `#[example]`. The topmost `#[day]` reads the whole stack of them.

mod ast;
mod expand;
mod valid;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, Result};

use crate::function::{Function, beside_function};

pub fn day(arguments: TokenStream, item: TokenStream) -> TokenStream {
    with_stack(item, |function, stack| {
        let days = ast::parse(arguments, stack)?;
        let calls = valid::check(&days, &function.signature)?;
        Ok(days.iter().zip(&calls).map(|(day, call)| expand::expand(day, call)).collect())
    })
}

/// An `#[example]` that expands by itself has no `#[day]` above it.
pub fn stray_example(item: TokenStream) -> TokenStream {
    with_stack(item, |_, _| {
        Err(Error::new(Span::call_site(), "#[example] goes below the #[day] that it tests"))
    })
}

fn with_stack(
    item: TokenStream,
    expand: impl FnOnce(&Function, &[syn::Attribute]) -> Result<TokenStream>,
) -> TokenStream {
    let mut uses = TokenStream::new();
    let expanded = beside_function(item, |function| {
        let stack: Vec<_> = function
            .attributes
            .extract_if(.., |attribute| ast::kind(attribute).is_some())
            .collect();
        // These never reach the compiler, which would call their imports unused.
        let paths = stack.iter().map(syn::Attribute::path);
        uses = quote!(#(#[allow(unused_imports)] use #paths as _;)*);
        expand(function, &stack)
    });
    quote!(#expanded #uses)
}
