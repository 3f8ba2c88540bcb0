//! One `#[day]` as a registry entry and its tests.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::ast::{Day, Example, Sample};
use crate::call::{Call, Returns, option, origin, register};

pub fn expand(day: &Day, call: &Call) -> TokenStream {
    let is_paired = day.parts.len() == 2;
    let callable =
        call.expand(if is_paired { Returns::BothAnswers } else { Returns::Answer }, &day.input);
    if !is_paired {
        return part(day, 0, &callable);
    }
    // The runner knows the two halves by the one callable that they share.
    let shared = entry_name(day, &format!("day{:02}_both", day.day));
    let halves = [0, 1].map(|half| part(day, half, &quote!(#shared)));
    quote! {
        static #shared: ::aoc_core::__private::Callable = #callable;
        #(#halves)*
    }
}

/// `half` is the place of the part among the day's.
fn part(day: &Day, half: usize, callable: &TokenStream) -> TokenStream {
    let (part, is_paired) = (day.parts[half], day.parts.len() == 2);
    let stem = format!("day{:02}_part{part}", day.day);
    let entry = entry_name(day, &stem);
    let origin = origin(day.year, day.day, day.span);
    let (variant, answer) = (option(day.variant.as_ref()), option(day.answers[half].as_ref()));
    let examples = day.examples.iter().map(|each| example(each, half));
    let registration = register(&quote!(Part(&#entry)));

    let main_test =
        format_ident!("{stem}_{}", snake_case(day.variant.as_deref().unwrap_or("answer")));
    let has_no_answer = day.variant.is_none() && day.answers[half].is_none();
    let ignore = match day.ignored.as_deref() {
        Some("") => quote!(#[ignore]),
        Some(reason) => quote!(#[ignore = #reason]),
        None if has_no_answer => quote!(#[ignore = "no answer is recorded yet"]),
        None => quote!(),
    };
    // A variant's one test has its examples too, and they are to run all the same.
    let variant_examples = (day.variant.is_some() && day.ignored.is_some()).then(|| {
        let test = format_ident!("{main_test}_examples");
        quote!(#[test] fn #test() { ::aoc_core::__private::test_examples(&#entry); })
    });
    let ignored = option(day.ignored.as_ref());
    let names = example_test_names(&stem, &day.examples).into_iter().enumerate();
    let example_tests = names.filter(|&(index, _)| day.examples[index].answers[half].is_some()).map(|(index, test)| {
        quote!(#[test] fn #test() { ::aoc_core::__private::test_example(&#entry, #index); })
    });
    quote! {
        static #entry: ::aoc_core::__private::Part = ::aoc_core::__private::Part {
            origin: #origin,
            part: #part,
            is_paired: #is_paired,
            variant: #variant,
            answer: #answer,
            ignored: #ignored,
            examples: &[#(#examples),*],
            callable: &#callable,
        };
        #registration
        #[test]
        #ignore
        fn #main_test() { ::aoc_core::__private::test_answer(&#entry); }
        #(#example_tests)*
        #variant_examples
    }
}

/// Named after the key, so that a second one in the module is a compile error.
fn entry_name(day: &Day, stem: &str) -> Ident {
    let variant = day.variant.as_deref().map(|variant| format!("_{}", snake_case(variant)));
    let name = format!("{stem}{}", variant.unwrap_or_default()).to_uppercase();
    Ident::new(&name, Span::call_site().located_at(day.span))
}

fn example(example: &Example, half: usize) -> TokenStream {
    let answer = option(example.answers[half].as_ref());
    let sample = match &example.sample {
        Sample::File(name) => quote!(File(#name)),
        Sample::Text(text) => quote!(Text(#text)),
        Sample::Indented(text) => quote!(Indented(#text)),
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
