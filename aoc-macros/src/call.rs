//! How the runner gets to call a user's function: with the module's input and the `with` values.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Ident, Pat, Result, Signature, Type};

use crate::arguments::{InputChoice, Pair, is_closure};
use crate::function::{is_bytes, parameters, written_outside};

#[derive(Clone, Copy)]
pub enum Returns {
    Answer,
    BothAnswers,
    /// A picture, an animation or a text.
    ShowOutput,
}

/// A function that takes the input first, with a value for each further parameter.
pub struct Call<'a> {
    name: &'a Ident,
    input_type: &'a Type,
    values: Vec<&'a Pair>,
    return_span: Span,
    /// Whether it has type or const parameters.
    is_generic: bool,
}

impl<'a> Call<'a> {
    pub fn check(signature: &'a Signature, with: &'a [Pair]) -> Result<Self> {
        let name = &signature.ident;
        let parameters = parameters(signature)?;
        let Some((first, further)) = parameters.split_first() else {
            let message =
                format!("`{name}` needs a first parameter for the input, such as `text: &str`");
            return Err(Error::new(name.span(), message));
        };
        let further = further.iter().map(|parameter| match &*parameter.pat {
            Pat::Ident(pattern) => Ok(&pattern.ident),
            pattern => Err(Error::new_spanned(
                pattern,
                "this parameter needs a plain name for `with(..)` to fill",
            )),
        });
        let further = further.collect::<Result<Vec<&Ident>>>()?;

        if let Some(stray) = with.iter().find(|pair| !further.contains(&&pair.name)) {
            let names: Vec<String> = further.iter().map(|name| format!("`{name}`")).collect();
            let choices = if names.is_empty() { "nothing".to_owned() } else { names.join(", ") };
            let message = format!(
                "`{name}` has no parameter `{}`; after the input it takes {choices}",
                stray.name
            );
            return Err(Error::new(stray.name.span(), message));
        }
        let values = further.iter().map(|&parameter| {
            with.iter().find(|pair| pair.name == *parameter).ok_or_else(|| {
                let message = format!(
                    "`{parameter}` has no value; add `with({parameter} = ...)` to the attribute"
                );
                Error::new(parameter.span(), message)
            })
        });
        let return_span = match &signature.output {
            syn::ReturnType::Type(_, returned) => returned.span(),
            syn::ReturnType::Default => name.span(),
        };
        Ok(Self {
            name,
            input_type: &first.ty,
            values: values.collect::<Result<_>>()?,
            return_span,
            is_generic: signature.generics.params.len() > signature.generics.lifetimes().count(),
        })
    }

    /// The module's tag. If the parameter may be more than text, a missing `#[input]` is explained here.
    fn own_tag(&self) -> TokenStream {
        let wanted = match self.input_type {
            Type::Reference(reference) => &reference.elem,
            owned => owned,
        };
        let is_text =
            is_bytes(wanted) || matches!(wanted, Type::Path(it) if it.path.is_ident("str"));
        match written_outside(wanted).filter(|_| !is_text && !self.is_generic) {
            Some(written) => quote_spanned! {wanted.span()=>
                <OneInputPerModule as ::aoc_core::__private::Supplies<#written>>::Tag
            },
            None => quote!(OneInputPerModule),
        }
    }

    /// An `aoc_core::__private::Callable`.
    pub fn expand(&self, returns: Returns, choice: &InputChoice) -> TokenStream {
        let Self { name, input_type, values, return_span, .. } = self;
        // Hygienic, so that they hide neither the function nor a name in a `with` value.
        let [parsed, call, own, returned] =
            ["parsed", "call", "own", "returned"].map(|name| Ident::new(name, Span::mixed_site()));
        let mut fills = Vec::new();
        let mut arguments = Vec::new();
        for (index, pair) in values.iter().enumerate() {
            let Pair { value, .. } = pair;
            // Only as an argument does a closure get the types of its parameters. It takes no time to make.
            if is_closure(value) {
                arguments.push(value.to_token_stream());
                continue;
            }
            let local = format_ident!("value{index}", span = Span::mixed_site());
            let key = pair.key();
            fills.push(match pair.literal_text() {
                Some(_) => quote!(let #local = match #call.value(#key)? { ::core::option::Option::None => #value, ::core::option::Option::Some(value) => value };),
                None => quote!(let #local = #value;),
            });
            arguments.push(local.into_token_stream());
        }
        let settings = values.iter().map(|pair| {
            let (name, literal) = (pair.key(), option(pair.literal_text()));
            quote!(::aoc_core::__private::Setting { name: #name, literal: #literal })
        });

        // A mismatch is then reported at the parameter's type, and a bad return at the return type.
        let at_type = Span::mixed_site().located_at(input_type.span());
        let (prepare, input) = match input_type {
            Type::Reference(reference)
                if reference.mutability.is_none() && is_bytes(&reference.elem) =>
            {
                (
                    quote!(
                        #[allow(unused_imports)]
                        use ::aoc_core::__private::ValueAsBytes as _;
                    ),
                    quote_spanned!(at_type=> parsed.as_bytes()),
                )
            }
            Type::Reference(reference) if reference.mutability.is_none() => {
                (quote!(), quote_spanned!(at_type=> &parsed.0))
            }
            Type::Reference(_) => (
                quote_spanned!(at_type=> let mut #own = ::core::clone::Clone::clone(&#parsed.0);),
                quote_spanned!(at_type=> &mut own),
            ),
            _ => (
                quote_spanned!(at_type=> let #own = ::core::clone::Clone::clone(&#parsed.0);),
                quote_spanned!(at_type=> own),
            ),
        };
        let at_return = Span::mixed_site().located_at(*return_span);
        let finished = match returns {
            Returns::Answer => {
                quote_spanned!(at_return=> ::aoc_core::__private::one_answer(returned))
            }
            Returns::BothAnswers => {
                quote_spanned!(at_return=> ::aoc_core::__private::both_answers(returned))
            }
            Returns::ShowOutput => {
                quote_spanned!(at_return=> ::aoc_core::__private::view(returned, call))
            }
        };

        // An optimised function may leave no frame. A panic is then blamed on this call, and so on its name.
        let invocation = quote_spanned!(name.span()=> #name(#input, #(#arguments),*));

        let callable = |tag| {
            quote! {
                ::aoc_core::__private::Callable::new(
                    &[#(#settings),*],
                    &::aoc_core::__private::Function::<#tag>(|#parsed, #call| {
                        #(#fills)*
                        #prepare
                        #call.start();
                        let #returned = #invocation;
                        #call.stop(#finished)
                    }),
                )
            }
        };
        match choice {
            InputChoice::Raw => callable(quote!(::aoc_core::__private::RawText)),
            InputChoice::Module(path) => {
                callable(quote_spanned!(path.span()=> #path::InputOfModule))
            }
            // The inner glob lets the module's own `#[input]` hide the fallback, which is just the text.
            InputChoice::Own => {
                let callable = callable(self.own_tag());
                quote! {{
                    #[allow(unused_imports, clippy::wildcard_imports)]
                    use ::aoc_core::__private::fallback::*;
                    {
                        #[allow(unused_imports, clippy::wildcard_imports)]
                        use self::*;
                        #callable
                    }
                }}
            }
        }
    }
}

/// An `aoc_core::__private::Origin`: the puzzle, and the line of the attribute at `span`.
pub fn origin(year: Option<u16>, day: u8, span: Span) -> TokenStream {
    let year = match year {
        Some(year) => quote!(#year),
        None => {
            let otherwise = crate::settings::year().unwrap_or_else(|| {
                let message = "this day has no year: add `year = 2025`, put it in a module such as `y2025`, or set `year` in aoc.toml";
                quote_spanned!(span=> ::core::panic!(#message))
            });
            quote_spanned! {span=>
                match ::aoc_core::__private::find_year(::core::module_path!(), ::core::option_env!("AOC_YEAR")) {
                    ::core::option::Option::Some(year) => year,
                    ::core::option::Option::None => #otherwise,
                }
            }
        }
    };
    let line = quote_spanned!(span=> ::core::line!());
    quote! {
        ::aoc_core::__private::Origin::new(#year, #day, ::core::env!("CARGO_MANIFEST_DIR"), ::core::file!(), #line)
    }
}

/// Hands `entry`, a variant of `aoc_core::__private::Entry`, to the registry.
pub fn register(entry: &TokenStream) -> TokenStream {
    quote!(::aoc_core::__private::inventory::submit!(::aoc_core::__private::Entry::#entry);)
}

pub fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}
