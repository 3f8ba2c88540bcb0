//! `one_of`: a look at the first bytes, then each alternative that they leave open.

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::tokens::{code, runtime, sequence};
use super::{Expander, Site};
use crate::pattern::ast::Pattern;
use crate::pattern::context::Scope;
use crate::pattern::dispatch::{Case, Dispatch};

impl Expander<'_> {
    pub(super) fn one_of(&mut self, choices: &[Pattern], site: Site) -> TokenStream {
        let (runtime, wrap) = (runtime(), site.context.wrap);
        let dispatch = Dispatch::of(self.call, choices);
        let stays_in_line = |choice| wrap == Scope::Line && self.call.stays_in_line(choice);
        let in_line: Vec<bool> = choices.iter().map(stays_in_line).collect();
        let offers = choices.iter().enumerate().map(|(index, choice)| {
            let rivals_in_line = in_line[index + 1..].iter().all(|&it| it);
            let has_rivals = match &dispatch {
                Some(_) => code!(possible >> #index > 1),
                None => (index + 1 < choices.len()).into_token_stream(),
            };
            let step = self.pattern(choice, site);
            let value = code!(at choice.origin.span() => value);
            // Returning a sure winner at once saves moving it twice, and trying the rest.
            let offer = code! {
                match #step {
                    ::core::result::Result::Ok((rest, value)) => {
                        let value = longest.of_its_type(#value);
                        if longest.is_beaten(rest) {
                            if #runtime::is_final(input, rest, #has_rivals, #rivals_in_line) {
                                return ::core::result::Result::Ok((rest, value));
                            }
                            longest.keep(rest, value);
                        }
                    }
                    ::core::result::Result::Err(stop) => #runtime::unless_fatal(stop)?,
                }
            };
            if dispatch.is_some() {
                code!(if possible >> #index & 1 == 1 { #offer })
            } else {
                offer
            }
        });
        let offers: Vec<TokenStream> = offers.collect();
        let openings = dispatch.iter().flat_map(|it| &it.openings);
        let possible = dispatch.as_ref().map(|Dispatch { cases, otherwise, .. }| {
            let arms = cases.iter().map(|Case { prefix, goes_on, possible }| {
                let (prefix, more) = (prefix.bytes(), goes_on.then(|| code!(b' ', b'!'..=255,)));
                code!([#(#prefix,)* #more ..] => #possible,)
            });
            code!(let possible = match input { #(#arms)* _ => #otherwise };)
        });
        sequence(&code! {
            #possible
            let mut longest = #runtime::Longest::none();
            #(#offers)*
            longest.finish(scanner, input, &[#(#openings),*], #wrap)
        })
    }
}
