//! One `#[day]` as a registry entry and its tests.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::ast::{Day, Example, Sample};
use crate::call::{Call, Returns, option, origin, register};

pub fn expand(day: &Day, call: &Call) -> TokenStream {
    let stem = format!("day{:02}_part{}", day.day, day.part);
    let name = day
        .variant
        .as_deref()
        .map_or_else(|| stem.clone(), |variant| format!("{stem}_{}", snake_case(variant)));
    // Named after the key, so that a second one in the module is a compile error.
    let entry =
        Ident::new(&name.to_uppercase(), proc_macro2::Span::call_site().located_at(day.span));

    let origin = origin(day.year, day.day, day.span);
    let part = day.part;
    let (variant, answer) = (option(day.variant.as_ref()), option(day.answer.as_ref()));
    let examples = day.examples.iter().map(example);
    let callable = call.expand(Returns::Answer);
    let registration = register(&quote!(Part(&#entry)));

    let main_test = format_ident!("{name}{}", if day.variant.is_some() { "" } else { "_answer" });
    let ignore = (day.variant.is_none() && day.answer.is_none())
        .then(|| quote!(#[ignore = "no answer is recorded yet"]));
    let example_tests = example_test_names(&stem, &day.examples).into_iter().enumerate().map(|(index, test)| {
        quote!(#[test] fn #test() { ::aoc_core::__private::test_example(&#entry, #index); })
    });
    quote! {
        static #entry: ::aoc_core::__private::Part = ::aoc_core::__private::Part {
            origin: #origin,
            part: #part,
            variant: #variant,
            answer: #answer,
            examples: &[#(#examples),*],
            callable: #callable,
        };
        #registration
        #[test]
        #ignore
        fn #main_test() { ::aoc_core::__private::test_answer(&#entry); }
        #(#example_tests)*
    }
}

fn example(example: &Example) -> TokenStream {
    let answer = &example.answer;
    let sample = match &example.sample {
        Sample::File(name) => quote!(File(#name)),
        Sample::Text(text) => quote!(Text(#text)),
    };
    let with = example.with.iter().map(|pair| {
        let (name, value) = (pair.key(), pair.literal_text());
        quote!((#name, #value))
    });
    quote! {
        ::aoc_core::__private::Example { answer: #answer, sample: ::aoc_core::__private::Sample::#sample, with: &[#(#with),*] }
    }
}

/// `_example`, or `_example_long` for a named file. A name that is taken gets a number.
fn example_test_names(stem: &str, examples: &[Example]) -> Vec<Ident> {
    let mut names: Vec<Ident> = Vec::new();
    for example in examples {
        let base = match &example.sample {
            Sample::File(file) if file != "example" => {
                format!("{stem}_example_{}", snake_case(file))
            }
            _ => format!("{stem}_example"),
        };
        let mut name = format_ident!("{base}");
        for number in 2_u32.. {
            if !names.contains(&name) {
                break;
            }
            name = format_ident!("{base}_{number}");
        }
        names.push(name);
    }
    names
}

fn snake_case(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}
