//! `#[generator]`: registers a maker of inputs, and tests the stock input that it is said to make.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Error;
use syn::spanned::Spanned;

use crate::arguments::Grammar;
use crate::call::{option, origin, register};
use crate::editor;
use crate::function::{beside_function, parameters};

const GRAMMAR: Grammar =
    Grammar { takes_day: true, keys: &["year", "seed"], sample: "#[generator(1)]" };

pub fn generator(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let keys = editor::keys("generator", arguments.clone());
    let expanded = beside_function(item, |function| {
        let arguments = GRAMMAR.parse(arguments, Span::call_site())?;
        let seed =
            arguments.number("seed", 0..=u64::MAX, "a seed is a whole number that fits a u64")?;
        let name = &function.signature.ident;
        if parameters(&function.signature)?.len() != 2 {
            let message =
                "a #[generator] looks like `fn name(rng: &mut Rng, scale: f64) -> String`";
            return Err(Error::new(name.span(), message));
        }

        let day = arguments.day;
        let origin = origin(arguments.year()?, day, Span::call_site());
        let entry = format_ident!("DAY{day:02}_GENERATOR");
        let test = seed.map(|_| {
            let test = format_ident!("day{day:02}_stock");
            quote!(#[test] fn #test() { ::aoc_core::__private::test_stock(&#entry); })
        });
        let at_return = Span::mixed_site().located_at(function.signature.output.span());
        let make = quote_spanned!(at_return=> |rng, scale| ::aoc_core::Generated::from(self::#name(rng, scale)));
        let (seed, registration) = (option(seed), register(&quote!(Generator(&#entry))));
        Ok(quote! {
            static #entry: ::aoc_core::__private::Generator =
                ::aoc_core::__private::Generator { origin: #origin, stock_seed: #seed, make: #make };
            #registration
            #test
        })
    });
    quote!(#keys #expanded)
}
