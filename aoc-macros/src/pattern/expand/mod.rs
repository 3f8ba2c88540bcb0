//! From the syntax tree to code.
//!
//! Each pattern becomes an expression that reads the variable `input` and gives a nom result.
//! A template is straight-line code in one closure, which compiles far faster than nested combinators.

mod one_of;
mod rule;
mod template;
mod tokens;

use proc_macro2::{Literal, Span, TokenStream};
use quote::format_ident;
use syn::spanned::Spanned;
use syn::{Expr, Type};

use super::ast::{BuiltIn, Call, Kind, Meaning, Pattern};
use super::context::{Context, Scope};
use super::dispatch::first_bytes;
use super::facts::{Mark, Marks};
use rule::Instance;
use tokens::{code, marks, runtime, sequence, variable};

pub fn call(call: &Call) -> TokenStream {
    let mut expander =
        Expander { call, instances: Vec::new(), state: Vec::new(), rules: Vec::new() };
    let pattern = expander.pattern(&call.pattern, Site::new(&Context::whole()));
    let Expander { state, rules, .. } = expander;
    let (text, runtime) = (&call.text, runtime());
    // Indexing asks for the text's type if it is unknown, where a bare `&` would settle on `str`.
    let text = code!(at text.span() => &(#text)[..]);
    // A `match` keeps any temporary in the text's expression alive. Naming the result makes a
    // type error speak of the user's types, not of nom's.
    code! {
        match &#runtime::Scanner::new(#text) {
            scanner => {
                #(#state)*
                #(#rules)*
                let input = scanner.start();
                let step = #pattern;
                let result = scanner.finish(step);
                result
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
        match self.call.built_in(item).filter(|_| separator.is_none() && closers.is_empty()) {
            Some(BuiltIn::Digit) => return code!(scanner.many_digits(input)),
            Some(BuiltIn::Toolkit("Direction")) => return code!(scanner.many_directions(input)),
            _ => {}
        }
        let (item_context, separator_context) = site.context.repeated(self.call, item, separator);
        let closers = marks(closers, site.context);
        let item = self.pattern(item, Site { dropped: site.dropped, ..Site::new(&item_context) });
        let separator = match separator {
            Some(it) => self.pattern(it, Site { dropped: true, ..Site::new(&separator_context) }),
            None => code!(::core::result::Result::Ok((input, ()))),
        };
        code!(scanner.repeat(input, #closers, |input| #separator, |input| #item))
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
