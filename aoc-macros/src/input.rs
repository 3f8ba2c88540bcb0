//! `#[input]`: a tag type that tells the module's parts how their input is read.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Result, ReturnType, Signature, Type};

use crate::call::{beside_function, parameters};

pub fn input(arguments: &TokenStream, item: TokenStream) -> TokenStream {
    beside_function(item, |function| {
        let mut tag = expand(&function.sig, returned_type(&function.sig)?);
        if !arguments.is_empty() {
            tag.extend(
                Error::new_spanned(arguments, "#[input] takes no arguments").into_compile_error(),
            );
        }
        Ok(tag)
    })
}

fn returned_type(signature: &Signature) -> Result<&Type> {
    let wrong = |span| {
        Error::new(span, "an #[input] function looks like `fn name(text: &str) -> Result<T>`")
    };
    let takes_text =
        matches!(parameters(signature)?[..], [text] if matches!(*text.ty, Type::Reference(_)));
    match &signature.output {
        ReturnType::Type(_, returned) if matches!(**returned, Type::ImplTrait(_)) => {
            Err(wrong(returned.span()))
        }
        ReturnType::Type(_, returned) if takes_text => Ok(returned),
        _ => Err(wrong(signature.ident.span())),
    }
}

fn expand(signature: &Signature, returned: &Type) -> TokenStream {
    let Signature { ident: name, generics, inputs, .. } = signature;
    let lifetimes = generics.lifetimes();
    let text_types = inputs.iter().filter_map(|parameter| match parameter {
        syn::FnArg::Typed(text) => Some(&text.ty),
        syn::FnArg::Receiver(_) => None,
    });
    let [text, held] = ["text", "held"].map(|name| syn::Ident::new(name, Span::mixed_site()));
    let (result_type, result) = if is_result(returned) {
        (
            quote!(#returned),
            quote_spanned!(returned.span()=> self::#name(#text).map_err(::aoc_core::__private::failure)),
        )
    } else {
        (
            quote!(::aoc_core::Result<#returned>),
            quote!(::core::result::Result::Ok(self::#name(#text))),
        )
    };
    // Going through a function pointer type leaves elided lifetimes for the compiler to work out.
    quote! {
        struct OneInputPerModule;

        impl ::aoc_core::__private::Input for OneInputPerModule {
            type Value<'__text> =
                <for<#(#lifetimes),*> fn(#(#text_types)*) -> #result_type as ::aoc_core::__private::Reads<'__text>>::Value;

            fn parse(#text: &str) -> ::aoc_core::Result<Self::Value<'_>> {
                #result
            }

            fn debug(#held: &::aoc_core::__private::Held<'_, Self>) -> ::core::option::Option<::std::string::String> {
                #[allow(unused_imports)]
                use ::aoc_core::__private::probe::{WithDebug as _, WithoutDebug as _};
                (&::aoc_core::__private::probe::Probe(&#held.0)).debug()
            }
        }
    }
}

fn is_result(returned: &Type) -> bool {
    match returned {
        Type::Group(group) => is_result(&group.elem),
        Type::Path(path) => {
            path.path.segments.last().is_some_and(|last| last.ident.to_string().ends_with("Result"))
        }
        _ => false,
    }
}
