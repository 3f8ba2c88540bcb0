//! From the syntax tree to code.
//!
//! Each pattern becomes an expression that reads the variable `input` and gives a nom result.
//! A template is straight-line code in one closure, which compiles far faster than nested combinators.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote_spanned};
use syn::{Expr, Type};

use super::ast::{BuiltIn, Call, Hole, Item, Kind, Meaning, Pattern, Rule, Template};
use super::context::{Context, Scope};
use super::dispatch::{Dispatch, Set, first_bytes};
use super::facts::{Mark, Marks, mentions};

/// `quote!` with hygiene: the user's expressions cannot see our variables, nor lints our code.
/// With `at`, a type error in the code is reported there.
macro_rules! code {
    (at $span:expr => $($tokens:tt)*) => {
        quote_spanned!(Span::mixed_site().located_at($span)=> $($tokens)*)
    };
    ($($tokens:tt)*) => {
        quote_spanned!(Span::mixed_site()=> $($tokens)*)
    };
}

pub fn call(call: &Call) -> TokenStream {
    let mut expander =
        Expander { call, instances: Vec::new(), state: Vec::new(), rules: Vec::new() };
    let pattern = expander.pattern(&call.pattern, Site::new(&Context::whole()));
    let Expander { state, rules, .. } = expander;
    let (text, runtime) = (&call.text, runtime());
    // A `match` keeps any temporary in the text's expression alive.
    code! {
        match &#runtime::Scanner::new(&(#text)) {
            scanner => {
                #(#state)*
                #(#rules)*
                let input = scanner.start();
                let step = #pattern;
                scanner.finish(step)
            }
        }
    }
}

struct Expander<'a> {
    call: &'a Call,
    instances: Vec<Instance<'a>>,
    /// Variables that last for the whole parse.
    state: Vec<TokenStream>,
    /// A closure for each instance, after those that it calls.
    rules: Vec<TokenStream>,
}

/// A rule as it reads in one context.
struct Instance<'a> {
    rule: &'a Rule,
    context: Context,
    finished: bool,
    recursive: bool,
}

/// The place of one pattern: its context, and what is known of its value.
#[derive(Clone, Copy)]
struct Site<'a> {
    context: &'a Context,
    /// The type that its rule declares, which `=> expr` is coerced to.
    value_type: Option<&'a Type>,
    /// Whether its value goes nowhere, so that no type can be inferred for it.
    dropped: bool,
}

impl<'a> Site<'a> {
    fn new(context: &'a Context) -> Self {
        Self { context, value_type: None, dropped: false }
    }
}

impl<'a> Expander<'a> {
    fn pattern(&mut self, pattern: &Pattern, site: Site) -> TokenStream {
        let (context, runtime, span) = (site.context, runtime(), pattern.origin.span());
        match &pattern.kind {
            Kind::Template(template) => self.template(template, site),
            Kind::Inferred => code!(at span => scanner.read(input)),
            Kind::Name(name) => match self.call.meaning(name) {
                Meaning::Rule(rule) => self.rule(rule, context),
                Meaning::BuiltIn(name) => built_in(name, site, span),
                Meaning::Unknown => unreachable!("names have been checked"),
            },
            Kind::Tuple(parts) => self.tuple(parts, context),
            Kind::Lines(line) => {
                let scope = if context.whole { Scope::Text } else { Scope::Section };
                let line = self.pattern(line, Site::new(&context.block(Scope::Line)));
                code!(scanner.lines(input, #scope, |input| #line))
            }
            Kind::Sections(section) => {
                let section = self.pattern(section, Site::new(&context.block(Scope::Section)));
                code!(scanner.sections(input, |input| #section))
            }
            Kind::Grid(cell) if self.call.built_in(cell) == Some(BuiltIn::Digit) => {
                code!(scanner.digit_grid(input))
            }
            Kind::Grid(cell) => {
                let cell = self.pattern(cell, Site::new(&context.block(Scope::Line)));
                code!(scanner.grid_of(input, |input| #cell))
            }
            Kind::Scan(item) => {
                let (scope, first) = (context.region(), first_bytes(self.call, item));
                let first = Literal::byte_string(&first);
                let inside = context.block(scope).followed_by(Marks::new());
                let item = self.pattern(item, Site::new(&inside));
                code!(scanner.scan(input, #scope, #first, |input| #item))
            }
            Kind::Wrapped(inner) => {
                let wrap = if context.scope == Scope::Text { Scope::Text } else { Scope::Section };
                self.pattern(inner, Site { context: &Context { wrap, ..context.clone() }, ..site })
            }
            Kind::Repeat { item, separator } => {
                self.repeat(item, separator.as_deref(), &Marks::new(), site)
            }
            Kind::Optional(inner) => {
                let inner = self.pattern(inner, site);
                code!(#runtime::optional(input, #inner))
            }
            Kind::OneOf(choices) => self.one_of(choices, site),
            Kind::Nom(parser) => {
                let (scope, description) = (context.scope, describe(parser));
                code!(at span => scanner.nom(input, #scope, #description, #parser))
            }
        }
    }

    fn rule(&mut self, rule: &'a Rule, context: &Context) -> TokenStream {
        let context = context.relevant_to(self.call, &rule.pattern);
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
        // A type on the parameter would make the closure generic over the text's lifetime.
        self.rules.push(code! { at rule.name.span() =>
            let mut #closure = |input| {
                let input: &[::core::primitive::u8] = input;
                let step: #runtime::Step<'_, #value_type> = #body;
                step
            };
        });
        if self.instances[index].recursive {
            let recursive = variable("recursive", index);
            self.rules.push(code!(at rule.name.span() => #recursive.define(&#closure);));
        }
        index
    }

    fn tuple(&mut self, parts: &[Pattern], context: &Context) -> TokenStream {
        let (scope, inside) = (context.scope, context.block(context.scope));
        let (mut steps, mut values) = (Vec::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                steps.push(code!(let input = scanner.below(input, #scope)?;));
            }
            // The last part is followed by whatever follows the tuple.
            let last = Context { whole: false, ..context.clone() };
            let step = self
                .pattern(part, Site::new(if index + 1 == parts.len() { &last } else { &inside }));
            if self.call.has_value(part) {
                let value = variable("part", index);
                steps.push(code!(let (input, #value) = #step?;));
                values.push(value);
            } else {
                steps.push(code!(let (input, ()) = #step?;));
            }
        }
        sequence(&code!(#(#steps)* ::core::result::Result::Ok((input, (#(#values),*)))))
    }

    fn repeat(
        &mut self,
        item: &Pattern,
        separator: Option<&Pattern>,
        closers: &Marks,
        site: Site,
    ) -> TokenStream {
        let (item_context, separator_context) = site.context.repeated(self.call, item, separator);
        let closers = marks(closers, site.context);
        let item = self.pattern(item, Site { dropped: site.dropped, ..Site::new(&item_context) });
        let separator = match separator {
            Some(it) => self.pattern(it, Site { dropped: true, ..Site::new(&separator_context) }),
            None => code!(::core::result::Result::Ok((input, ()))),
        };
        code!(scanner.repeat(input, #closers, |input| #separator, |input| #item))
    }

    fn one_of(&mut self, choices: &[Pattern], site: Site) -> TokenStream {
        let (runtime, wrap) = (runtime(), site.context.wrap);
        let dispatch = Dispatch::of(self.call, choices);
        let offers = choices.iter().enumerate().map(|(index, choice)| {
            let mut conditions = Vec::new();
            if dispatch.as_ref().is_some_and(|it| it.otherwise >> index & 1 == 0) {
                let bit: Set = 1 << index;
                conditions.push(code!(possible & #bit != 0));
            }
            if index > 0 && wrap == Scope::Line && self.call.stays_in_line(choice) {
                conditions.push(code!(longest.can_grow()));
            }
            let step = self.pattern(choice, site);
            let offer = code!(at choice.origin.span() => longest.offer(#step)?;);
            if conditions.is_empty() { offer } else { code!(if #(#conditions)&&* { #offer }) }
        });
        let offers: Vec<TokenStream> = offers.collect();
        let openings = dispatch.iter().flat_map(|it| &it.openings);
        let possible = dispatch.as_ref().map(|Dispatch { cases, otherwise, .. }| {
            let arms = cases.iter().map(|(prefix, set)| code!([#(#prefix,)* ..] => #set,));
            code!(let possible = match input { #(#arms)* _ => #otherwise };)
        });
        sequence(&code! {
            #possible
            let mut longest = #runtime::Longest::none();
            #(#offers)*
            longest.finish(scanner, input, &[#(#openings),*], #wrap)
        })
    }

    fn template(&mut self, template: &Template, site: Site) -> TokenStream {
        let steps = self.items(template, 0, site);
        let kept = kept_holes(template, 0);
        let values = kept.iter().map(|(value, _)| value);
        let Some(expression) = &template.value else {
            return sequence(&code!(#steps ::core::result::Result::Ok((input, (#(#values),*)))));
        };
        let bindings = kept.iter().filter_map(|(value, hole)| {
            let name = Ident::new_raw(hole.name.as_ref()?, hole.pattern.origin.span());
            Some(code!(#[allow(unused_mut)] let mut #name = #value;))
        });
        let (runtime, value_type) = (runtime(), or_inferred(site.value_type));
        sequence(&code! {
            let start = input;
            #steps
            let value = (|| -> ::core::result::Result<_, #runtime::Rejection> {
                #(#bindings)*
                let value: #value_type = #expression;
                ::core::result::Result::Ok(value)
            })();
            scanner.convert(start, input, value)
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
                    let site = Site { dropped: !kept, ..Site::new(&inside) };
                    let step = match &hole.pattern.kind {
                        Kind::Repeat { item, separator } => {
                            let texts = after.iter().take_while(|it| !matches!(it, Item::Hole(_)));
                            let closers = self.call.openings_of_items(&after[..texts.count()]).0;
                            self.repeat(item, separator.as_deref(), &closers, site)
                        }
                        _ => self.pattern(&hole.pattern, site),
                    };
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

fn built_in(built_in: BuiltIn, Site { context, dropped, .. }: Site, span: Span) -> TokenStream {
    let integer = if dropped { code!(::core::primitive::i128) } else { code!(_) };
    let read = |path: TokenStream| code!(at span => scanner.read::<#path>(input));
    match built_in {
        BuiltIn::Primitive(name) => {
            let name = format_ident!("{name}");
            read(code!(::core::primitive::#name))
        }
        BuiltIn::Toolkit(name) => {
            let name = format_ident!("{name}");
            read(code!(::aoc_core::#name))
        }
        BuiltIn::String => read(code!(::std::string::String)),
        BuiltIn::Hex => code!(at span => scanner.integer::<#integer, 16>(input)),
        BuiltIn::Bin => code!(at span => scanner.integer::<#integer, 2>(input)),
        BuiltIn::Word => code!(scanner.word(input)),
        BuiltIn::Digit => code!(scanner.digit(input)),
        BuiltIn::Any => {
            // `any` stops at a line end in any case.
            let mut stops = context.next.clone();
            stops.retain(|mark| !matches!(mark, Mark::Text(text) if text.starts_with('\n')));
            let stops = marks(&stops, context);
            code!(scanner.any_until(input, #stops))
        }
        BuiltIn::Ints => {
            let scope = context.region();
            code!(at span => scanner.ints::<#integer>(input, #scope))
        }
        BuiltIn::Grid => code!(scanner.grid(input)),
        BuiltIn::Drawing => code!(scanner.drawing(input)),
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

fn is_kept(template: &Template, hole: &Hole) -> bool {
    match &template.value {
        Some(expression) => hole.name.as_ref().is_some_and(|name| mentions(expression, name)),
        None => !hole.dropped,
    }
}

/// Statements as one expression, which their `?` leaves.
fn sequence(statements: &TokenStream) -> TokenStream {
    let runtime = runtime();
    code!((|| -> #runtime::Step<'_, _> { #statements })())
}

fn marks(marks: &Marks, context: &Context) -> TokenStream {
    let marks = marks.iter().map(|it| mark(it, context));
    code!(&[#(#marks),*])
}

fn mark(mark: &Mark, Context { wrap, .. }: &Context) -> TokenStream {
    let runtime = runtime();
    match mark {
        Mark::Text(text) => code!(#runtime::Mark::Text(#text, #wrap)),
        Mark::Exact(text) => code!(#runtime::Mark::Exact(#text)),
    }
}

/// What a run-time error says that a nom parser expected.
fn describe(parser: &Expr) -> String {
    match parser {
        Expr::Path(path) if let Some(last) = path.path.segments.last() => {
            format!("what `{}` reads", last.ident)
        }
        Expr::Call(call) => describe(&call.func),
        _ => "what the nom parser reads".to_owned(),
    }
}

fn or_inferred(value_type: Option<&Type>) -> TokenStream {
    value_type.map_or(code!(_), ToTokens::to_token_stream)
}

fn variable(stem: &str, index: usize) -> Ident {
    format_ident!("{stem}_{index}", span = Span::mixed_site())
}

fn runtime() -> TokenStream {
    code!(::aoc_core::__private::parse)
}

impl ToTokens for Scope {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let runtime = runtime();
        tokens.extend(match self {
            Self::Line => code!(#runtime::Scope::Line),
            Self::Section => code!(#runtime::Scope::Section),
            Self::Text => code!(#runtime::Scope::Text),
        });
    }
}
