//! `#[day]` and `#[example]`. The topmost `#[day]` reads the whole stack of them.

mod ast;
mod expand;
mod valid;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, Result};

use crate::editor;
use crate::function::{Function, beside_function};

pub fn day(arguments: TokenStream, item: TokenStream) -> TokenStream {
    with_stack(editor::key_statements("day", arguments.clone()), item, |function, stack| {
        let days = ast::parse(arguments, stack)?;
        let calls = valid::check(&days, &function.signature)?;
        Ok(days.iter().zip(&calls).map(|(day, call)| expand::expand(day, call)).collect())
    })
}

/// An `#[example]` that expands by itself has no `#[day]` above it.
pub fn stray_example(item: TokenStream) -> TokenStream {
    with_stack(TokenStream::new(), item, |_, _| {
        Err(Error::new(Span::call_site(), "#[example] goes below the #[day] that it tests"))
    })
}

fn with_stack(
    mut keys: TokenStream,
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
        let paths = stack.iter().map(syn::Attribute::path).filter(|path| !path.is_ident("ignore"));
        uses = quote!(#(#[allow(unused_imports)] use #paths as _;)*);
        keys.extend(stack.iter().filter_map(keys_of));
        expand(function, &stack)
    });
    let keys = editor::only_for_editor(&keys);
    quote!(#keys #expanded #uses)
}

fn keys_of(attribute: &syn::Attribute) -> Option<TokenStream> {
    let name = attribute.path().segments.last()?.ident.to_string();
    Some(editor::key_statements(&name, attribute.meta.require_list().ok()?.tokens.clone()))
}
