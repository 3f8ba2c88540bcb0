//! Patterns that read one byte out of a set, which the runtime can read many of at once.

use proc_macro2::TokenStream;
use syn::Type;
use syn::spanned::Spanned;

use super::Expander;
use super::tokens::{code, or_inferred, runtime};
use crate::pattern::ast::{BuiltIn, ByteSet, Item, Kind, Pattern, Template};
use crate::pattern::facts::may_return;

impl Expander<'_> {
    /// The runtime's `Symbols` for `pattern`, if it is such a pattern.
    pub(super) fn symbols(
        &self,
        pattern: &Pattern,
        value_type: Option<&Type>,
    ) -> Option<TokenStream> {
        let runtime = runtime();
        match (&pattern.kind, self.call.built_in(pattern)) {
            (_, Some(BuiltIn::Digit)) => Some(code!(#runtime::digit_symbols())),
            (_, Some(BuiltIn::Toolkit("Direction"))) => Some(code!(#runtime::direction_symbols())),
            (Kind::ByteOf(set), _) => Some(byte_set(set)),
            (Kind::OneOf(choices), _) => single_characters(choices, value_type),
            _ => None,
        }
    }
}

pub fn byte_set(ByteSet { written, bytes }: &ByteSet) -> TokenStream {
    let description = format!("one of {written:?}");
    symbols(&code!(Thing(#description)), bytes, &code!(byte))
}

/// A `one_of` whose alternatives are different single characters, with values that cannot fail.
fn single_characters(choices: &[Pattern], value_type: Option<&Type>) -> Option<TokenStream> {
    let value_type = or_inferred(value_type);
    let (mut bytes, mut arms) = (Vec::new(), Vec::new());
    for (index, choice) in choices.iter().enumerate() {
        let Kind::Template(Template { items, value }) = &choice.kind else { return None };
        let [Item::Text(text)] = items.as_slice() else { return None };
        let &[byte @ b'!'..=b'~'] = text.as_bytes() else { return None };
        if bytes.contains(&byte) || value.as_deref().is_some_and(may_return) {
            return None;
        }
        bytes.push(byte);
        let case = if index + 1 < choices.len() { code!(#byte) } else { code!(_) };
        arms.push(match value {
            Some(it) => code!(at it.span() => #case => { let value: #value_type = #it; value }),
            None => code!(at choice.origin.span() => #case => (),),
        });
    }
    let written = String::from_utf8_lossy(&bytes);
    Some(symbols(&code!(Each(#written)), &bytes, &code!(match byte { #(#arms)* })))
}

fn symbols(expected: &TokenStream, bytes: &[u8], value: &TokenStream) -> TokenStream {
    let (runtime, contains) = (runtime(), contains(bytes));
    code!(#runtime::Symbols {
        expected: #runtime::Expected::#expected,
        contains: #contains,
        value: |byte: ::core::primitive::u8| #value,
    })
}

/// A closure that tells whether a byte is one of `bytes`, with no branch.
pub fn contains(bytes: &[u8]) -> TokenStream {
    let mut bytes = bytes.to_vec();
    bytes.sort_unstable();
    let tests = bytes.chunk_by(|a, b| b - a <= 1).map(|run| {
        let (first, spread) = (run[0], run[run.len() - 1] - run[0]);
        if spread == 0 {
            code!((byte == #first))
        } else {
            code!((byte.wrapping_sub(#first) <= #spread))
        }
    });
    code!(|byte: ::core::primitive::u8| #(#tests)|*)
}
