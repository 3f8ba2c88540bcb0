//! The mistakes that the grammar lets through.

use std::collections::HashSet;

use syn::{Error, Result};

use super::ast::{BuiltIn, Call, Hole, Kind, Meaning, Pattern, Rule, Template};
use super::facts::mentions;
use super::syntax::COMBINATORS;

pub fn call(call: &Call) -> Result<()> {
    let mut names = HashSet::new();
    if let Some(Rule { name, .. }) = call.rules.iter().find(|rule| !names.insert(&rule.name)) {
        return Err(Error::new(name.span(), format!("there are two rules named `{name}`")));
    }
    check_tree(call, &call.pattern)?;
    for rule in &call.rules {
        check_tree(call, &rule.pattern)?;
    }
    for rule in &call.rules {
        check_progress(call, rule)?;
        check_used(call, rule)?;
    }
    Ok(())
}

fn check_tree(call: &Call, pattern: &Pattern) -> Result<()> {
    match &pattern.kind {
        Kind::Name(name) if matches!(call.meaning(name), Meaning::Unknown) => {
            return Err(pattern.origin.error(unknown(call, name)));
        }
        Kind::Template(template) => check_holes(template)?,
        Kind::Lines(line) => {
            let advice = "for records of several lines, use `sections(p)` or `list(p, \"\\n\")`";
            check_one_line(call, line, &format!("`lines`; {advice}"))?;
        }
        Kind::Grid(cell) => check_one_line(call, cell, "`grid`, whose cells are one character")?,
        Kind::Sections(section) => check_one_section(call, section)?,
        Kind::Field(item, _) => check_one_line(call, item, "a hole with a width")?,
        Kind::As(inner, _) => check_as(call, pattern, inner)?,
        _ => {}
    }
    pattern.children().into_iter().try_for_each(|child| check_tree(call, child))
}

fn unknown(call: &Call, name: &str) -> String {
    if let Some((_, usage)) = COMBINATORS.iter().find(|(known, _)| *known == name) {
        return format!("`{name}` is written `{usage}`; a hole reaches it through a rule");
    }
    let rules: Vec<String> = call.rules.iter().map(|rule| rule.name.to_string()).collect();
    let rules =
        if rules.is_empty() { String::new() } else { format!("\nrules: {}", rules.join(", ")) };
    let built_ins = BuiltIn::all().map(|(name, _)| name).skip_while(|name| *name != "f32");
    let built_ins = built_ins.collect::<Vec<_>>().join(", ");
    format!(
        "no rule or built-in is named `{name}`{rules}\nbuilt-ins: the integer types, {built_ins}"
    )
}

fn check_holes(template: &Template) -> Result<()> {
    let mut names = HashSet::new();
    for hole in template.holes() {
        let inferred = matches!(hole.element().kind, Kind::Inferred);
        let problem = match (&hole.name, &template.value) {
            (Some(name), _) if inferred && is_reserved(name) => {
                format!("this names a hole `{name}`; to read a `{name}`, write `{{:{name}}}`")
            }
            (Some(name), _) if !names.insert(name) => format!("there are two holes named `{name}`"),
            (Some(name), Some(_))
                if ["self", "Self", "super", "crate"].contains(&name.as_str()) =>
            {
                format!("`{name}` cannot name a variable")
            }
            _ => continue,
        };
        return Err(hole.pattern.origin.error(problem));
    }
    Ok(())
}

/// Apart from the other checks, as it fails all the while that an expression is being typed.
pub fn holes_are_used(call: &Call) -> Result<()> {
    let unused = |pattern: &Pattern| {
        let Kind::Template(template @ Template { value: Some(value), .. }) = &pattern.kind else {
            return None;
        };
        let is_unused = |hole: &&Hole| {
            matches!(hole.element().kind, Kind::Inferred)
                && !matches!(hole.pattern.kind, Kind::As(..))
                && !hole.name.as_ref().is_some_and(|name| mentions(value, name))
        };
        Some(template.holes().find(is_unused)?.pattern.origin.error(
            "the expression after `=>` does not use this hole, so its type is unknown; \
             use it by name, or drop it as in `{_:u32}`",
        ))
    };
    call.find(&call.pattern, |pattern| unused(pattern).is_some())
        .and_then(unused)
        .map_or(Ok(()), Err)
}

/// Holes could have these names before the built-ins did, and so they still can.
fn is_reserved(name: &str) -> bool {
    BuiltIn::named(name).is_some() && !["bool", "digits", "letters"].contains(&name)
}

fn check_as(call: &Call, pattern: &Pattern, inner: &Pattern) -> Result<()> {
    if call.is_integer(inner) || call.is_repetition(inner) {
        return Ok(());
    }
    Err(pattern.origin.error(
        "`as` comes only after `lines`, `sections`, `list`, `many`, `scan`, `ints` or `...`, \
         to name a collection, or after `digits`, `hex` or `bin`, to name an integer type",
    ))
}

fn check_one_line(call: &Call, pattern: &Pattern, container: &str) -> Result<()> {
    let culprit = call.find(pattern, |inner| call.several_lines(inner).is_some());
    match culprit.and_then(|culprit| Some((culprit, call.several_lines(culprit)?))) {
        Some((culprit, what)) => {
            Err(culprit.origin.error(format!("{what} cannot be inside {container}")))
        }
        None => Ok(()),
    }
}

fn check_one_section(call: &Call, pattern: &Pattern) -> Result<()> {
    let needs_blank_line = |inner: &Pattern| match &inner.kind {
        Kind::Template(template) => template.contains("\n\n"),
        kind => matches!(kind, Kind::Sections(_)),
    };
    call.find(pattern, needs_blank_line).map_or(Ok(()), |culprit| {
        Err(culprit.origin.error("this reads a blank line, and inside `sections` there is none"))
    })
}

fn check_progress(call: &Call, rule: &Rule) -> Result<()> {
    let mut seen = HashSet::new();
    let mut waiting = vec![&rule.pattern];
    while let Some(pattern) = waiting.pop() {
        match call.rule(pattern) {
            Some(inner) if inner.name == rule.name => {
                return Err(pattern.origin.error(format!(
                    "left recursion: `{}` comes back to itself here before it has read anything; \
                     read a first item, then repeat the rest",
                    rule.name
                )));
            }
            Some(inner) if seen.insert(&inner.name) => waiting.push(&inner.pattern),
            _ => waiting.extend(call.leftmost(pattern)),
        }
    }
    Ok(())
}

/// The usual cause is a missing colon, after which the hole would quietly read a word.
fn check_used(call: &Call, Rule { name, .. }: &Rule) -> Result<()> {
    let is_use = |pattern: &Pattern| call.rule(pattern).is_some_and(|rule| rule.name == *name);
    if call.find(&call.pattern, is_use).is_some() {
        return Ok(());
    }
    let is_namesake = |hole: &&Hole| hole.name.as_ref().is_some_and(|it| name == it);
    let mut namesake = None;
    call.find(&call.pattern, |pattern| {
        if let Kind::Template(template) = &pattern.kind {
            namesake = template.holes().find(is_namesake);
        }
        namesake.is_some()
    });
    Err(match namesake {
        Some(hole) => hole.pattern.origin.error(format!(
            "this names a hole `{name}`; to use the rule, write `{{:{name}}}` or `{{{name}:{name}}}`"
        )),
        None => Error::new(name.span(), format!("the rule `{name}` is never used")),
    })
}
