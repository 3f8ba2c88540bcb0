//! Patterns that read one byte out of a set, which the runtime can read many of at once.

use proc_macro2::TokenStream;
use syn::Type;
use syn::spanned::Spanned;

use super::Expander;
use super::tokens::{code, or_inferred, runtime, variable};
use crate::pattern::ast::{BuiltIn, ByteSet, Item, Kind, Pattern, Rule, Template};
use crate::pattern::facts::may_return;

impl<'a> Expander<'a> {
    /// The runtime's `Symbols` for `pattern`, if it is such a pattern.
    pub(super) fn symbols(
        &mut self,
        pattern: &Pattern,
        value_type: Option<&Type>,
    ) -> Option<TokenStream> {
        let runtime = runtime();
        match self.call.built_in(pattern) {
            Some(BuiltIn::Digit) => Some(code!(#runtime::digit_symbols())),
            Some(BuiltIn::Toolkit("Direction")) => Some(code!(#runtime::direction_symbols())),
            _ => match self.call.rule(pattern) {
                Some(rule) => self.symbols_of_rule(rule),
                None => Symbols::of(pattern, value_type).map(|it| it.code()),
            },
        }
    }

    /// All uses of the rule share one closure, so that its values have one type.
    fn symbols_of_rule(&mut self, rule: &'a Rule) -> Option<TokenStream> {
        let mut symbols = Symbols::of(&rule.pattern, rule.value_type.as_ref())?;
        let index = self.call.rules.iter().position(|it| it.name == rule.name)?;
        let closure = variable("symbol", index);
        let value = std::mem::replace(&mut symbols.value, code!(#closure(byte)));
        if self.symbol_rules.insert(index) {
            let value_type = or_inferred(rule.value_type.as_ref());
            self.state.push(
                code!(let mut #closure = |byte: ::core::primitive::u8| -> #value_type { #value };),
            );
        }
        Some(symbols.code())
    }
}

pub struct Symbols {
    bytes: Vec<u8>,
    expected: TokenStream,
    /// An expression of `byte`.
    value: TokenStream,
}

impl Symbols {
    fn of(pattern: &Pattern, value_type: Option<&Type>) -> Option<Self> {
        match &pattern.kind {
            Kind::ByteOf(set) => Some(Self::of_set(set)),
            Kind::OneOf(choices) => single_characters(choices, value_type),
            _ => None,
        }
    }

    pub fn of_set(ByteSet { written, bytes }: &ByteSet) -> Self {
        let description = format!("one of {written:?}");
        Self { bytes: bytes.clone(), expected: code!(thing(#description)), value: code!(byte) }
    }

    pub fn code(&self) -> TokenStream {
        let Self { bytes, expected, value } = self;
        let (runtime, contains) = (runtime(), contains(bytes));
        code!(#runtime::Symbols {
            expected: #runtime::Expected::#expected,
            contains: #contains,
            value: |byte: ::core::primitive::u8| #value,
        })
    }
}

/// A `one_of` whose alternatives are different single characters, with values that cannot fail.
fn single_characters(choices: &[Pattern], value_type: Option<&Type>) -> Option<Symbols> {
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
    let (expected, value) = (code!(each(#written)), code!(match byte { #(#arms)* }));
    Some(Symbols { bytes, expected, value })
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
