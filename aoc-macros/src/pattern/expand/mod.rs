//! From the syntax tree to code.
//!
//! Each pattern becomes an expression that reads the variable `input` and gives a nom result.
//! A template is straight-line code in one closure, which compiles far faster than nested combinators.

mod one_of;
mod rule;
mod symbols;
mod template;
mod tokens;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident};
use syn::spanned::Spanned;
use syn::{Expr, Type};

use super::ast::{BuiltIn, Call, Kind, Meaning, Pattern};
use super::context::{Context, Scope};
use super::dispatch::first_bytes;
use super::facts::{Mark, Marks};
use rule::Instance;
use tokens::{code, marks, runtime, sequence, variable};

/// All of `parse!`, which runs `body` on a scanner of `text`.
pub fn parse(text: &Expr, items: &TokenStream, body: &TokenStream) -> TokenStream {
    let runtime = runtime();
    // Indexing asks for the text's type if it is unknown, where a bare `&` would settle on `str`.
    let text = code!(at text.span() => &(#text)[..]);
    // A `match` keeps any temporary in the text's expression alive.
    code!(match &#runtime::Scanner::new(#text) { scanner => { #items #body } })
}

/// `error` takes the place of the result. The rest is still there, for an editor to work with.
pub fn body(call: &Call, error: Option<TokenStream>) -> TokenStream {
    let statements = statements(call, &Context::whole());
    // Naming the result makes a type error speak of the user's types, not of nom's.
    let result = error.unwrap_or_else(|| code!(result));
    code! {
        let input = scanner.start();
        #statements
        let result = scanner.finish(step);
        #result
    }
}

pub fn nom_parser(call: &Call) -> TokenStream {
    let statements = statements(call, &Context::whole().followed_by(Marks::new()));
    let runtime = runtime();
    code!(#runtime::nom_parser(|scanner, input| { #statements step }))
}

/// Statements that read `input` into `step`.
fn statements(call: &Call, context: &Context) -> TokenStream {
    let mut followers = BTreeMap::new();
    // What may follow a rule is only known once all its uses have been seen.
    loop {
        let mut expander = Expander {
            call,
            instances: Vec::new(),
            followers: followers.clone(),
            symbol_rules: BTreeSet::new(),
            state: Vec::new(),
            rules: Vec::new(),
        };
        let pattern = expander.pattern(&call.pattern, Site::new(context));
        let Expander { state, rules, .. } = expander;
        if expander.followers == followers {
            return code!(#(#state)* #(#rules)* let step = #pattern;);
        }
        followers = expander.followers;
    }
}

struct Expander<'a> {
    call: &'a Call,
    instances: Vec<Instance<'a>>,
    /// For each rule that is expanded once for all its uses, the text that may come after any of them.
    followers: BTreeMap<&'a Ident, Marks>,
    /// The rules that are sets of characters, and have their closure already.
    symbol_rules: BTreeSet<usize>,
    /// Variables that last for the whole parse.
    state: Vec<TokenStream>,
    /// A closure for each instance, after those that it calls.
    rules: Vec<TokenStream>,
}

/// The place of one pattern: its context, and what is known of its value.
#[derive(Clone, Copy)]
struct Site<'a> {
    context: &'a Context,
    /// The type that its rule declares, which `=> expr` is coerced to.
    value_type: Option<&'a Type>,
    /// Whether its value goes nowhere, so that no type can be inferred for it.
    dropped: bool,
    /// The type after its `as`.
    target: Option<&'a Type>,
    /// If it is a repeated hole, the text that comes straight after it in its template.
    closers: Option<&'a Marks>,
}

impl<'a> Site<'a> {
    fn new(context: &'a Context) -> Self {
        Self { context, value_type: None, dropped: false, target: None, closers: None }
    }

    /// Where a repetition keeps its items. The type after `as` decides that by itself.
    fn items(&self, item: &TokenStream) -> TokenStream {
        if self.target.is_some() { code!(_) } else { code!(::std::vec::Vec<#item>) }
    }
}

impl<'a> Expander<'a> {
    fn pattern(&mut self, pattern: &Pattern, site: Site) -> TokenStream {
        let (context, runtime, span) = (site.context, runtime(), pattern.origin.span());
        if let Some(symbols) = self.symbols(pattern, site.value_type) {
            return code!(scanner.symbol(input, #symbols));
        }
        let items = site.items(&code!(_));
        match &pattern.kind {
            Kind::Template(template) => self.template(template, site),
            Kind::Inferred => hole(&code!(at span => _), context),
            Kind::Name(name) => match self.call.meaning(name) {
                Meaning::Rule(rule) => self.rule(rule, context),
                Meaning::BuiltIn(name) => self.built_in(name, site, span),
                Meaning::Type => hole(&Ident::new(name, span).into_token_stream(), context),
                Meaning::Unknown => unreachable!("names have been checked"),
            },
            Kind::Tuple(parts) => self.tuple(parts, context),
            Kind::Lines(line) => {
                let scope = if context.whole { Scope::Text } else { Scope::Section };
                let line = self.pattern(line, Site::new(&context.block(Scope::Line)));
                let room = self.room();
                code!(scanner.lines::<#items>(input, #scope, #room, |input| #line))
            }
            Kind::Sections(section) => {
                let section = self.pattern(section, Site::new(&context.block(Scope::Section)));
                let room = self.room();
                code!(scanner.sections::<#items>(input, #room, |input| #section))
            }
            Kind::Grid(cell) if let Some(symbols) = self.symbols(cell, None) => {
                code!(scanner.symbol_grid(input, #symbols))
            }
            Kind::Grid(cell) => {
                let cell = self.pattern(cell, Site::new(&context.block(Scope::Line)));
                code!(scanner.grid_of(input, |input| #cell))
            }
            Kind::Scan(item) => {
                let (scope, first) = (context.region(), first_bytes(self.call, item));
                let first =
                    if first.is_empty() { code!(|_| true) } else { symbols::contains(&first) };
                let inside = context.block(scope).followed_by(Marks::new());
                let item = self.pattern(item, Site::new(&inside));
                let room = self.room();
                code!(scanner.scan::<#items>(input, #scope, #room, #first, |input| #item))
            }
            Kind::Wrapped(inner) => {
                let wrap = if context.scope == Scope::Text { Scope::Text } else { Scope::Section };
                self.pattern(inner, Site { context: &Context { wrap, ..context.clone() }, ..site })
            }
            Kind::Repeat { item, separator, needs_one } => {
                let step = self.repeat(item, separator.as_deref(), site);
                if !needs_one {
                    return step;
                }
                let closers = marks(&site.closers.cloned().unwrap_or_default(), context);
                code!(scanner.not_empty(input, #closers, || #step))
            }
            Kind::Optional(inner) => {
                let inner = self.pattern(inner, site);
                code!(#runtime::optional(input, |input| #inner))
            }
            Kind::As(inner, target) => {
                let step = self.pattern(inner, Site { target: Some(target), ..site });
                if self.call.is_integer(inner) {
                    return step;
                }
                collect(target, &step)
            }
            Kind::Field(item, width) => {
                let (least, most) = (*width.start(), *width.end());
                let inside = context.field(least == most);
                let item = self.pattern(item, Site { dropped: site.dropped, ..Site::new(&inside) });
                let description = match (least, most) {
                    (1, 1) => "a field of one character".to_owned(),
                    _ if least == most => format!("a field of {least} characters"),
                    _ => format!("a field of {least} to {most} characters"),
                };
                code!(scanner.field(input, #least..=#most, #description, |input| #item))
            }
            Kind::OneOf(choices) => self.one_of(choices, site),
            Kind::Texts(texts) => {
                let mut texts = texts.clone();
                texts.sort_by_key(|text| Reverse(text.len()));
                code!(scanner.first_of(input, &[#(#texts),*]))
            }
            Kind::ByteOf(_) => unreachable!("it is a symbol"),
            Kind::WordOf(set) => {
                let symbols = symbols::Symbols::of_set(set).code();
                code!(scanner.word_of(input, #symbols))
            }
            Kind::Nom(parser) => {
                let (scope, description) = (context.scope, describe(parser));
                code!(scanner.nom(input, #scope, #description, #parser))
            }
        }
    }

    fn tuple(&mut self, parts: &[Pattern], context: &Context) -> TokenStream {
        let (scope, inside) = (context.scope, context.block(context.scope));
        let (mut steps, mut values) = (Vec::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                steps.extend(self.section_check(parts, index, context));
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

    /// A part such as `lines(any)` would take over from a `lines` that stopped at a faulty line, and so
    /// move the error far from it. If too many sections are left for that to end well, the parse stops here.
    fn section_check(
        &self,
        parts: &[Pattern],
        index: usize,
        context: &Context,
    ) -> Option<TokenStream> {
        let is_lines = |inner: &Pattern| matches!(inner.kind, Kind::Lines(_));
        let follows_lines = self.call.find(&parts[index - 1], is_lines).is_some();
        let reads_all_the_text = context.whole && context.wrap == Scope::Line;
        if !follows_lines || !reads_all_the_text || self.call.has_fixed_text(&parts[index]) {
            return None;
        }
        let most = self.call.most_sections(&parts[index..])?;
        Some(code!(scanner.expect_at_most_sections(input, #most)?;))
    }

    fn repeat(&mut self, item: &Pattern, separator: Option<&Pattern>, site: Site) -> TokenStream {
        let closers = site.closers.cloned().unwrap_or_default();
        let is_run = separator.is_none() && closers.is_empty() && site.target.is_none();
        if is_run && let Some(symbols) = self.symbols(item, None) {
            return code!(scanner.many_symbols(input, #symbols));
        }
        let (solid, room) = (self.call.is_solid(item), self.room());
        let (item_context, separator_context) = site.context.repeated(self.call, item, separator);
        let closers = marks(&closers, site.context);
        let (items, dropped) = (site.items(&code!(_)), site.dropped && site.target.is_none());
        let item = self.pattern(item, Site { dropped, ..Site::new(&item_context) });
        let separator = match separator {
            Some(it) => self.pattern(it, Site { dropped: true, ..Site::new(&separator_context) }),
            None => code!(::core::result::Result::Ok((input, ()))),
        };
        code!(scanner.repeat::<#items, _, #solid>(input, #closers, #room, |input| #separator, |input| #item))
    }

    /// A new repetition's memory of its length.
    fn room(&mut self) -> TokenStream {
        let (room, runtime) = (variable("room", self.state.len()), runtime());
        self.state.push(code!(let #room = #runtime::Room::default();));
        code!(&#room)
    }

    fn built_in(&mut self, built_in: BuiltIn, site: Site, span: Span) -> TokenStream {
        let context = site.context;
        let integer = match site.target {
            Some(target) => target.to_token_stream(),
            None if site.dropped => code!(::core::primitive::i128),
            None => code!(at span => _),
        };
        let read = |path: TokenStream| code!(scanner.read::<#path>(input));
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
            BuiltIn::Digits => code!(scanner.digits::<#integer>(input)),
            BuiltIn::Hex => code!(scanner.integer::<#integer, 16>(input)),
            BuiltIn::Bin => code!(scanner.integer::<#integer, 2>(input)),
            BuiltIn::Word => code!(scanner.word(input)),
            BuiltIn::Letters => code!(scanner.letters(input)),
            BuiltIn::Digit => unreachable!("it is a symbol"),
            BuiltIn::Any => {
                let stops = stops(context);
                code!(scanner.any_until(input, #stops))
            }
            BuiltIn::Ints => {
                let (scope, items) = (context.region(), site.items(&integer));
                let room = self.room();
                code!(scanner.ints::<#items>(input, #scope, #room))
            }
            BuiltIn::Grid => code!(scanner.grid(input)),
            BuiltIn::Drawing => code!(scanner.drawing(input)),
        }
    }
}

/// `step`, as a `target`. The runtime's `from_str` module explains the zero.
fn collect(target: &Type, step: &TokenStream) -> TokenStream {
    let runtime = runtime();
    match target {
        // Only in an expression may a type such as `Grid` go without its parameters.
        Type::Path(name) if name.path.segments.iter().all(|it| it.arguments.is_none()) => {
            let function = code!(at target.span() => #target::collect_by_name);
            code!({ use #runtime::CollectByName as _; #function(scanner, input, #step, 0) })
        }
        _ => code!(scanner.collect::<#target, _, _>(input, #step, 0)),
    }
}

/// A hole of a type that may be the user's own. The runtime's `from_str` module explains the zeros.
fn hole(value_type: &TokenStream, context: &Context) -> TokenStream {
    let stops = stops(context);
    code!(scanner.hole::<#value_type, _, _, _>(input, #stops, (0, 0, 0)))
}

/// The text that ends a piece of a line, which a line end does in any case.
fn stops(context: &Context) -> TokenStream {
    let mut stops = context.next.clone();
    stops.retain(|mark| !matches!(mark, Mark::Text(text) if text.starts_with('\n')));
    marks(&stops, context)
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
