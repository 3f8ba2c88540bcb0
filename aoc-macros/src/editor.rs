//! What lets rust-analyzer complete, explain and find the words of our macros.
//!
//! It can do so only for a word that is part of the expansion. So each one is repeated there, as the
//! path of a documented item in `aoc_core::__private::words`. The compiler never sees these paths.
//!
//! To complete a word, rust-analyzer expands the macro with and without a made-up word at the cursor, and needs
//! the two to agree up to it. So the paths come first, are found without parsing, and an empty place has one too.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};

/// An item that mentions the keys among an attribute's `arguments`.
pub fn keys(attribute: &str, arguments: TokenStream) -> TokenStream {
    only_for_editor(&key_statements(attribute, arguments))
}

/// The same as statements, so that a stack of attributes can share one item.
pub fn key_statements(attribute: &str, arguments: TokenStream) -> TokenStream {
    let module = format_ident!("{attribute}");
    let tokens = Vec::from_iter(arguments);
    let keys = tokens.split(|token| is_punct(token, ',')).filter_map(first_word);
    quote!(#(let _ = ::aoc_core::__private::words::#module::#keys;)*)
}

/// An item that mentions the names in a pattern and its rules.
pub fn pattern_words(arguments: TokenStream) -> TokenStream {
    let tokens = Vec::from_iter(arguments);
    let (mut words, mut rules) = (Vec::new(), Vec::new());
    for (index, argument) in tokens.split(|token| is_punct(token, ',')).enumerate() {
        let equals = argument.iter().position(|token| is_punct(token, '='));
        match (argument, equals) {
            _ if index == 0 => add_words(argument, &mut words),
            ([TokenTree::Ident(rule), ..], Some(equals)) => {
                rules.push(rule);
                add_words(&argument[equals + 1..], &mut words);
            }
            _ => {}
        }
    }
    only_for_editor(&quote! {
        #(let _ = words::#words;)*
        mod words {
            pub use ::aoc_core::__private::words::pattern::*;
            #(
                /// A rule of this pattern.
                #[allow(non_upper_case_globals)]
                pub const #rules: ::aoc_core::__private::words::Pattern = any;
            )*
        }
    })
}

fn add_words(pattern: &[TokenTree], words: &mut Vec<Ident>) {
    words.extend(first_word(pattern));
    let inside = match pattern {
        [TokenTree::Ident(name), ..] if name == "nom" => return,
        [TokenTree::Group(inside), ..] | [TokenTree::Ident(_), TokenTree::Group(inside), ..] => {
            inside
        }
        _ => return,
    };
    for part in Vec::from_iter(inside.stream()).split(|token| is_punct(token, ',')) {
        add_words(part, words);
    }
}

fn first_word(tokens: &[TokenTree]) -> Option<Ident> {
    match tokens {
        [TokenTree::Ident(word), ..] => Some(word.clone()),
        [] => Some(Ident::new("missing", Span::mixed_site())),
        _ => None,
    }
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

pub fn only_for_editor(statements: &TokenStream) -> TokenStream {
    quote! {
        #[allow(unexpected_cfgs)]
        const _: () = {
            #[cfg(rust_analyzer)]
            {
                #statements
            }
        };
    }
}
