//! `#[show]`: registers a function that draws the input. Stacked ones expand one after another.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use crate::arguments::Grammar;
use crate::call::{Call, Returns, origin, register};
use crate::editor;
use crate::function::beside_function;

const GRAMMAR: Grammar =
    Grammar { takes_day: true, keys: &["year", "name", "with", "input"], sample: "#[show(1)]" };

pub fn show(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let keys = editor::keys("show", arguments.clone());
    let expanded = beside_function(item, |function| {
        let arguments = GRAMMAR.parse(arguments, Span::call_site())?;
        let rule = "a name is a string of letters, digits, `-` and `_` that starts with a letter";
        let name = arguments.string("name", is_name, rule)?;
        let name = name.unwrap_or_else(|| function.signature.ident.unraw().to_string());
        let callable = Call::check(&function.signature, &arguments.with)?
            .expand(Returns::ShowOutput, &arguments.input()?);

        let day = arguments.day;
        let origin = origin(arguments.year()?, day, Span::call_site());
        // Named after the key, so that a second one in the module is a compile error.
        let entry = format_ident!("DAY{day:02}_SHOW_{}", name.to_uppercase().replace('-', "_"));
        let registration = register(&quote!(Show(&#entry)));
        Ok(quote! {
            static #entry: ::aoc_core::__private::Show =
                ::aoc_core::__private::Show { origin: #origin, name: #name, callable: #callable };
            #registration
        })
    });
    quote!(#keys #expanded)
}

/// On the command line, such a name is neither a flag nor a day.
fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
