//! Rules, as closures: one for each context that a rule is used in.

use proc_macro2::TokenStream;

use super::tokens::{code, inline_always, or_inferred, runtime, variable};
use super::{Expander, Site};
use crate::pattern::ast::{Call, Kind, Pattern, Rule};
use crate::pattern::context::Context;

/// A rule as it reads in one context.
pub struct Instance<'a> {
    rule: &'a Rule,
    context: Context,
    finished: bool,
    recursive: bool,
}

impl<'a> Expander<'a> {
    pub(super) fn rule(&mut self, rule: &'a Rule, context: &Context) -> TokenStream {
        let context = self.context_of(rule, context);
        let same = |it: &Instance| it.rule.name == rule.name && it.context == context;
        let index = self.instances.iter().position(same);
        let index = index.unwrap_or_else(|| self.define(rule, &context));
        let instance = &mut self.instances[index];
        if instance.finished {
            let closure = variable("rule", index);
            return code!(#closure(input));
        }
        let recursive = variable("recursive", index);
        if !std::mem::replace(&mut instance.recursive, true) {
            let (runtime, value_type) = (runtime(), or_inferred(rule.value_type.as_ref()));
            self.state
                .push(code!(let #recursive = #runtime::Recursive::<#value_type>::undefined();));
        }
        code!(#recursive.call(scanner, input))
    }

    /// Without what `rule` ignores, so that it is expanded as few times as can be.
    fn context_of(&mut self, rule: &'a Rule, context: &Context) -> Context {
        if self.call.looks_ahead(&rule.pattern) {
            return context.clone();
        }
        // A hole of a `FromStr` type stops at what follows any use of its rule.
        let followers = self.followers.entry(&rule.name).or_default();
        followers.extend(context.next.iter().cloned());
        context.followed_by(followers.clone())
    }

    fn define(&mut self, rule: &'a Rule, context: &Context) -> usize {
        let index = self.instances.len();
        let instance =
            Instance { rule, context: context.clone(), finished: false, recursive: false };
        self.instances.push(instance);
        let value_type = rule.value_type.as_ref();
        let body = self.pattern(&rule.pattern, Site { value_type, ..Site::new(context) });
        self.instances[index].finished = true;

        let (closure, runtime, value_type) =
            (variable("rule", index), runtime(), or_inferred(value_type));
        // A rule that is used twice is otherwise a call, which takes as long as a few numbers do.
        let inline = is_small(self.call, &rule.pattern).then(inline_always);
        // A type on the parameter would make the closure generic over the text's lifetime.
        self.rules.push(code! { at rule.name.span() =>
            let mut #closure = ::core::convert::identity(#inline |input| {
                let input: &[::core::primitive::u8] = input;
                let step: #runtime::Step<'_, #value_type> = #body;
                step
            });
        });
        if self.instances[index].recursive {
            let recursive = variable("recursive", index);
            self.rules.push(code!(at rule.name.span() => #recursive.define(&#closure);));
        }
        index
    }
}

/// A template of up to three holes, each of which is one value.
fn is_small(call: &Call, pattern: &Pattern) -> bool {
    let is_one_value = |hole: &&Pattern| {
        matches!(hole.kind, Kind::Inferred)
            || call.built_in(hole).is_some() && !call.is_repetition(hole)
    };
    let holes = pattern.children();
    matches!(pattern.kind, Kind::Template(_)) && holes.len() <= 3 && holes.iter().all(is_one_value)
}
