//! The function that an attribute stands on.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, FnArg, PatType, Result, Signature, Type, Visibility};

/// The body is left unread, so that one which is half typed does not upset the attribute.
pub struct Function {
    pub attributes: Vec<Attribute>,
    visibility: Visibility,
    pub signature: Signature,
    body: TokenStream,
}

impl Parse for Function {
    fn parse(stream: ParseStream) -> Result<Self> {
        Ok(Self {
            attributes: stream.call(Attribute::parse_outer)?,
            visibility: stream.parse()?,
            signature: stream.parse()?,
            body: stream.parse()?,
        })
    }
}

/// Emits the function whatever `expand` says, so that a wrong attribute is one error and not many.
pub fn beside_function(
    item: TokenStream,
    expand: impl FnOnce(&mut Function) -> Result<TokenStream>,
) -> TokenStream {
    let Ok(mut function) = syn::parse2::<Function>(item.clone()) else {
        let error = Error::new(Span::call_site(), "this attribute goes on a function");
        return TokenStream::from_iter([item, error.into_compile_error()]);
    };
    let added = expand(&mut function);
    let unused = added.is_err().then(|| quote!(#[allow(dead_code)]));
    let added = added.unwrap_or_else(Error::into_compile_error);
    let Function { attributes, visibility, signature, body } = function;
    quote!(#(#attributes)* #unused #visibility #signature #body #added)
}

/// The parameters of a plain function: not async, and no method.
pub fn parameters(signature: &Signature) -> Result<Vec<&PatType>> {
    if let Some(keyword) = signature.asyncness {
        return Err(Error::new(keyword.span, "this function cannot be async"));
    }
    let typed = signature.inputs.iter().map(|parameter| match parameter {
        FnArg::Typed(typed) => Ok(typed),
        FnArg::Receiver(receiver) => {
            Err(Error::new_spanned(receiver, "this attribute goes on a free function"))
        }
    });
    typed.collect()
}

/// Whether the type is written as `[u8]`.
pub fn is_bytes(written: &Type) -> bool {
    let Type::Slice(slice) = written else { return false };
    matches!(&*slice.elem, Type::Path(element) if element.path.is_ident("u8"))
}
