//! The function that an attribute stands on.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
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

/// A parameter's type as it can be written outside its function, if it can: with `'_` for each lifetime.
pub fn written_outside(written: &impl ToTokens) -> Option<TokenStream> {
    let mut tokens: Vec<TokenTree> = Vec::new();
    for token in written.to_token_stream() {
        let is_lifetime =
            matches!(tokens.last(), Some(TokenTree::Punct(it)) if it.as_char() == '\'');
        tokens.push(match token {
            TokenTree::Ident(name) if is_lifetime => Ident::new("_", name.span()).into(),
            TokenTree::Ident(word) if word == "impl" || word == "dyn" || word == "fn" => {
                return None;
            }
            TokenTree::Group(group) => {
                let mut inner = Group::new(group.delimiter(), written_outside(&group.stream())?);
                inner.set_span(group.span());
                inner.into()
            }
            other => other,
        });
    }
    Some(TokenStream::from_iter(tokens))
}
