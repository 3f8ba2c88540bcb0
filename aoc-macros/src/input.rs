//! `#[input]`: a tag type that tells the module's parts how their input is read.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Ident, Result, ReturnType, Signature, Type, TypeReference};

use crate::function::{beside_function, is_bytes, parameters};

pub fn input(arguments: &TokenStream, item: TokenStream) -> TokenStream {
    beside_function(item, |function| {
        let (text, returned) = text_and_returned(&function.signature)?;
        let mut tag = expand(&function.signature, text, returned);
        if !arguments.is_empty() {
            tag.extend(
                Error::new_spanned(arguments, "#[input] takes no arguments").into_compile_error(),
            );
        }
        Ok(tag)
    })
}

fn text_and_returned(signature: &Signature) -> Result<(&TypeReference, &Type)> {
    let wrong = |span| {
        Error::new(span, "an #[input] function looks like `fn name(text: &str) -> Result<T>`")
    };
    let (ReturnType::Type(_, returned), &[text]) = (&signature.output, &parameters(signature)?[..])
    else {
        return Err(wrong(signature.ident.span()));
    };
    match (&*text.ty, &**returned) {
        (_, Type::ImplTrait(_)) => Err(wrong(returned.span())),
        (Type::Reference(text), returned) => Ok((text, returned)),
        _ => Err(wrong(signature.ident.span())),
    }
}

fn expand(signature: &Signature, text_type: &TypeReference, returned: &Type) -> TokenStream {
    let name = &signature.ident;
    let [text, parsed] = ["text", "parsed"].map(|name| Ident::new(name, Span::mixed_site()));
    let argument = if is_bytes(&text_type.elem) { quote!(#text.as_bytes()) } else { quote!(#text) };
    let (lifetimes, lifetime) = (signature.generics.lifetimes(), &text_type.lifetime);
    // Going through a function pointer type leaves elided lifetimes for the compiler to work out.
    let pointer = quote!(for<#(#lifetimes),*> fn(&#lifetime str) -> #returned);
    let is_result = match may_be_result(returned) {
        true => quote!({
            #[allow(unused_imports)]
            use ::aoc_core::__private::probe::NoResult as _;
            ::aoc_core::__private::probe::Returns::<#pointer>::RESULT
        }),
        false => quote!(false),
    };
    let value = quote_spanned! {returned.span()=>
        <#pointer as ::aoc_core::__private::Reads<'_, #is_result>>::value(self::#name(#argument))
    };
    let module = format_ident!("__input_{name}");
    // The tag holds the function's type, so it is only as public as the value is.
    // The private name serves this module, where a glob import of another must not bring a second one.
    quote! {
        #[allow(non_snake_case, dead_code, private_interfaces, clippy::redundant_pub_crate)]
        mod #module {
            pub(crate) struct ModuleInputTag<F>(::core::marker::PhantomData<F>);
            pub(crate) type InputOfModule = super::OneInputPerModule;
        }
        #[allow(unused_imports, clippy::wildcard_imports)]
        pub(crate) use self::#module::*;
        #[allow(dead_code)]
        type OneInputPerModule = self::#module::ModuleInputTag<#pointer>;

        impl ::aoc_core::__private::Input for self::#module::ModuleInputTag<#pointer> {
            type Value<'__text> = <#pointer as ::aoc_core::__private::Reads<'__text, #is_result>>::Value;

            fn parse(#text: &str) -> ::aoc_core::Result<Self::Value<'_>> {
                #value
            }

            fn debug(#parsed: &::aoc_core::__private::ParsedInput<'_, Self>) -> ::core::option::Option<::std::string::String> {
                #[allow(unused_imports)]
                use ::aoc_core::__private::probe::{WithDebug as _, WithoutDebug as _};
                (&::aoc_core::__private::probe::Probe(&#parsed.0)).debug()
            }
        }
    }
}

/// Under any other name, a `Result` is a value like any other, which the parts get whole.
fn may_be_result(returned: &Type) -> bool {
    match returned {
        Type::Group(group) => may_be_result(&group.elem),
        Type::Path(path) => {
            path.path.segments.last().is_some_and(|last| last.ident.to_string().ends_with("Result"))
        }
        _ => false,
    }
}
