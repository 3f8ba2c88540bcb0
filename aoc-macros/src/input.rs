//! `#[input]`: a tag type that tells the module's parts how their input is read.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Ident, ItemUse, Result, ReturnType, Signature, Type, TypeReference, UseTree};

use crate::function::{beside_function, is_bytes, parameters};

pub fn input(arguments: &TokenStream, item: TokenStream) -> TokenStream {
    let mut expanded = match syn::parse2::<ItemUse>(item.clone()) {
        Ok(import) => {
            let tag = shared(&import).unwrap_or_else(Error::into_compile_error);
            quote!(#[allow(unused_imports)] #import #tag)
        }
        Err(_) => beside_function(item, |function| {
            let (text, returned) = text_and_returned(&function.signature)?;
            Ok(expand(&function.signature, text, returned))
        }),
    };
    if !arguments.is_empty() {
        expanded.extend(
            Error::new_spanned(arguments, "#[input] takes no arguments").into_compile_error(),
        );
    }
    expanded
}

/// `#[input] use super::intcode;` makes that module's tag this one's too.
fn shared(import: &ItemUse) -> Result<TokenStream> {
    let mut parents = Vec::new();
    let mut tree = &import.tree;
    while let UseTree::Path(path) = tree {
        parents.push(&path.ident);
        tree = &path.tree;
    }
    let name = match tree {
        UseTree::Name(last) => &last.ident,
        UseTree::Rename(last) => &last.ident,
        _ => {
            let message =
                "name the one module whose #[input] this one shares, as in `use super::intcode;`";
            return Err(Error::new_spanned(tree, message));
        }
    };
    let root = &import.leading_colon;
    let tag = quote_spanned!(name.span()=> #root #(#parents::)* #name::InputOfModule);
    Ok(declare(&format_ident!("__input_{name}"), &quote!(), &tag))
}

/// Makes `tag` the module's own. `module` is a hidden one, which also gets `items`.
fn declare(module: &Ident, items: &TokenStream, tag: &TokenStream) -> TokenStream {
    // The private name serves this module, where a glob import of another must not bring a second one.
    quote! {
        #[allow(non_snake_case, dead_code, private_interfaces, clippy::redundant_pub_crate)]
        mod #module {
            #items
            pub(crate) type InputOfModule = super::OneInputPerModule;
        }
        #[allow(unused_imports, clippy::wildcard_imports)]
        pub(crate) use self::#module::*;
        #[allow(dead_code)]
        type OneInputPerModule = #tag;
    }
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
    let definition = quote!(
        pub(crate) struct ModuleInputTag<F>(::core::marker::PhantomData<F>);
    );
    let declaration =
        declare(&module, &definition, &quote!(self::#module::ModuleInputTag<#pointer>));
    quote! {
        #declaration
        impl<F> ::aoc_core::__private::OwnInput for self::#module::ModuleInputTag<F> { type Tag = Self; }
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
