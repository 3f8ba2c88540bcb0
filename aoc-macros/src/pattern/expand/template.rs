//! Templates, as one statement for each text and each hole.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::Expr;

use super::tokens::{code, mark, marks, or_inferred, runtime, sequence, variable};
use super::{Expander, Site};
use crate::pattern::ast::{BuiltIn, Hole, Item, Template};
use crate::pattern::context::Context;
use crate::pattern::facts::{Mark, may_return, mentions};

impl Expander<'_> {
    pub(super) fn template(&mut self, template: &Template, site: Site) -> TokenStream {
        let steps = self.items(template, 0, site);
        let kept = kept_holes(template, 0);
        let values = kept.iter().map(|(value, _)| value);
        let Some(expression) = &template.value else {
            return sequence(&code!(#steps ::core::result::Result::Ok((input, (#(#values),*)))));
        };
        let bindings = kept.iter().filter_map(|(value, hole)| {
            let name = Ident::new_raw(hole.name.as_ref()?, hole.pattern.origin.span());
            Some(code!(#[allow(unused_mut, unused_variables)] let mut #name = #value;))
        });
        let (runtime, value_type) = (runtime(), or_inferred(site.value_type));
        // A half-typed expression is blamed on the token after it.
        let last = expression.to_token_stream().into_iter().last();
        let end = last.filter(|_| matches!(**expression, Expr::Verbatim(_)));
        let end = end.map_or(code!(;), |last| code!(at last.span() => ;));
        let evaluate = code!(#(#bindings)* let value: #value_type = #expression #end);
        if !may_return(expression) {
            return sequence(&code!(#steps #evaluate ::core::result::Result::Ok((input, value))));
        }
        sequence(&code! {
            let start = input;
            #steps
            let value = (|| -> ::core::result::Result<_, #runtime::Rejection<_>> {
                #evaluate
                ::core::result::Result::Ok(value)
            })();
            scanner.convert(start, input, value, 0)
        })
    }

    /// Statements that read a template from its item `from`, and bind the holes that are kept.
    fn items(&mut self, template: &Template, from: usize, site: Site) -> TokenStream {
        let (items, context) = (&template.items, site.context);
        let mut steps = TokenStream::new();
        for (index, item) in items.iter().enumerate().skip(from) {
            let after = &items[index + 1..];
            steps.extend(match item {
                Item::Text(it) => text(it, index == 0, after.is_empty(), context),
                Item::Exact { text, optional: false } => {
                    code!(let input = scanner.exact(input, #text)?;)
                }
                Item::Exact { text, optional: true } => {
                    code!(let input = scanner.exact_or_nothing(input, #text);)
                }
                Item::Hole(hole) => {
                    let kept = is_kept(template, hole);
                    let value =
                        if kept { variable("hole", index).into_token_stream() } else { code!(_) };
                    if self.call.built_in(&hole.pattern) == Some(BuiltIn::Any) && !after.is_empty()
                    {
                        steps.extend(self.any_and_rest(template, index, &value, site));
                        break;
                    }
                    let mut inside = context.before(self.call, after);
                    inside.whole &= items.len() == 1;
                    let texts = after.iter().take_while(|it| !matches!(it, Item::Hole(_)));
                    let closers = self.call.openings_of_items(&after[..texts.count()]).0;
                    let site = Site {
                        dropped: !is_used(template, hole),
                        closers: Some(&closers),
                        ..Site::new(&inside)
                    };
                    let step = self.pattern(&hole.pattern, site);
                    code!(at hole.pattern.origin.span() => let (input, #value) = #step?;)
                }
            });
        }
        steps
    }

    /// The rest of the template goes in a closure, for the `any` at `index` to try at each place.
    fn any_and_rest(
        &mut self,
        template: &Template,
        index: usize,
        value: &TokenStream,
        site: Site,
    ) -> TokenStream {
        let (after, context, runtime) = (&template.items[index + 1..], site.context, runtime());
        let dead_ends = variable("dead_ends", self.state.len());
        self.state.push(code!(let #dead_ends = #runtime::DeadEnds::default();));
        let opening = match &after[0] {
            Item::Text(text) => {
                let first_line = text.split('\n').next().filter(|line| !line.is_empty());
                Some(Mark::Text(first_line.unwrap_or("\n").to_owned()))
            }
            Item::Exact { text, optional: false } => Some(Mark::Exact(text.clone())),
            _ => None,
        };
        let opening = opening.map(|it| mark(&it, context));
        let opening = opening.map_or(code!(None), |mark| code!(Some(#mark)));
        let steps = self.items(template, index + 1, site);
        let closes_line = matches!(after.last(), Some(Item::Text(it)) if it.trim_end_matches(' ').ends_with('\n'));
        let must_stop = context.ends_line && !closes_line || self.call.openings_of_items(after).1;
        let stops = marks(&context.next, context);
        let stop = must_stop.then(|| code!(scanner.expect_stop(input, #stops)?;));
        let values: Vec<Ident> =
            kept_holes(template, index + 1).into_iter().map(|it| it.0).collect();
        code! {
            let (input, (#value, (#(#values,)*))) =
                scanner.any_before(input, &#dead_ends, ::core::option::Option::#opening, |input| {
                    #steps
                    #stop
                    ::core::result::Result::Ok((input, (#(#values,)*)))
                })?;
        }
    }
}

/// Statements that match the text of a template, which may be its first item, its last or both.
fn text(text: &str, first: bool, last: bool, Context { scope, wrap, .. }: &Context) -> TokenStream {
    let lines: Vec<&str> = text.split('\n').collect();
    let is_blank = |lines: &[&str]| lines.iter().all(|line| matches!(*line, "" | " "));
    let mut steps = Vec::new();
    for (index, mut line) in lines.iter().copied().enumerate() {
        if index > 0 {
            steps.push(
                match (first && is_blank(&lines[..index]), last && is_blank(&lines[index..])) {
                    (_, true) => code!(last_line_end(input, #scope)),
                    (true, _) => code!(first_line_end(input, #scope)),
                    _ => code!(line_end(input, #scope)),
                },
            );
        }
        // Indentation is seldom one space, so it is kept out of the text that is compared whole.
        if line == " " || index > 0 && line.starts_with(' ') {
            steps.push(code!(space(input, #wrap)));
            line = &line[1..];
        }
        if !line.is_empty() {
            steps.push(code!(text(input, #line, #wrap)));
        }
    }
    code!(#(let input = scanner.#steps?;)*)
}

/// The holes from item `from` on whose values are used, each with its variable.
fn kept_holes(template: &Template, from: usize) -> Vec<(Ident, &Hole)> {
    let items = template.items.iter().enumerate().skip(from);
    let kept = items.filter_map(|(index, item)| match item {
        Item::Hole(hole) if is_kept(template, hole) => Some((variable("hole", index), hole)),
        _ => None,
    });
    kept.collect()
}

/// An expression is also given the holes that it does not use yet, so that an editor can offer them.
/// Not one named like a constant, which `let` cannot hide.
fn is_kept(template: &Template, hole: &Hole) -> bool {
    is_used(template, hole)
        || hole.name.as_ref().is_some_and(|it| it.starts_with(char::is_lowercase))
}

fn is_used(template: &Template, hole: &Hole) -> bool {
    match &template.value {
        Some(expression) => hole.name.as_ref().is_some_and(|name| mentions(expression, name)),
        None => !hole.dropped,
    }
}
