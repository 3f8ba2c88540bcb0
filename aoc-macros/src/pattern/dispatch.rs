//! Tells from the first bytes of the text which alternatives of a `one_of` are worth trying.

use super::ast::{BuiltIn, Call, Item, Kind, Pattern};

/// Alternatives as bits, the first lowest.
pub type Set = u64;

pub struct Dispatch {
    /// The first of these that the text starts with says which alternatives may match.
    pub cases: Vec<(Vec<u8>, Set)>,
    /// Those that may match any other text.
    pub otherwise: Set,
    /// The words that the others start with.
    pub openings: Vec<String>,
}

impl Dispatch {
    /// `None` if there is nothing to tell the alternatives by.
    pub fn of(call: &Call, choices: &[Pattern]) -> Option<Self> {
        let leads: Vec<&str> = choices.iter().map(|choice| lead(call, choice)).collect();
        if leads.len() > Set::BITS as usize || leads.iter().all(|lead| lead.is_empty()) {
            return None;
        }
        Some(Self::of_leads(&leads))
    }

    fn of_leads(leads: &[&str]) -> Self {
        let openings: Vec<&str> = leads.iter().map(|lead| telling_words(lead, leads)).collect();
        let those = |test: &dyn Fn(&[u8]) -> bool| -> Set {
            let passing = openings.iter().enumerate().filter(|(_, it)| test(it.as_bytes()));
            passing.map(|(index, _)| 1 << index).sum()
        };
        // Text that is spaced in another way misses its opening, and is told by its first word.
        let first_words = openings.iter().filter_map(|opening| opening.split(' ').next());
        let prefixes = openings.iter().copied().chain(first_words).map(str::as_bytes);
        let mut prefixes: Vec<&[u8]> = prefixes.filter(|it| !it.is_empty()).collect();
        prefixes.sort_by_key(|&prefix| (std::cmp::Reverse(prefix.len()), prefix));
        prefixes.dedup();
        let cases = prefixes.into_iter().map(|prefix| {
            let goes_on = |opening: &[u8]| opening[prefix.len()..].contains(&b' ');
            let fits = |it: &[u8]| prefix.starts_with(it) || it.starts_with(prefix) && goes_on(it);
            (prefix.to_vec(), those(&fits))
        });
        Self {
            cases: cases.collect(),
            otherwise: those(&<[u8]>::is_empty),
            openings: openings
                .iter()
                .filter(|it| !it.is_empty())
                .map(|&it| it.to_owned())
                .collect(),
        }
    }
}

/// Every byte that a match of `pattern` can start with, or none if that is not known.
pub fn first_bytes(call: &Call, pattern: &Pattern) -> Vec<u8> {
    match (&pattern.kind, call.rule(pattern)) {
        (_, Some(rule)) => first_bytes(call, &rule.pattern),
        (Kind::OneOf(choices), _) => {
            let each: Vec<_> = choices.iter().map(|choice| first_bytes(call, choice)).collect();
            if each.iter().any(Vec::is_empty) { Vec::new() } else { each.concat() }
        }
        (Kind::ByteOf(set) | Kind::WordOf(set), _) => set.bytes.clone(),
        (Kind::Field(inner, _) | Kind::As(inner, _), _) => first_bytes(call, inner),
        (Kind::Template(template), _) if let Some(Item::Hole(hole)) = template.items.first() => {
            first_bytes(call, &hole.pattern)
        }
        _ if matches!(call.built_in(pattern), Some(BuiltIn::Digit | BuiltIn::Digits)) => {
            (b'0'..=b'9').collect()
        }
        _ => lead(call, pattern).bytes().take(1).collect(),
    }
}

/// The words that every match of `pattern` starts with.
fn lead<'a>(call: &'a Call, pattern: &'a Pattern) -> &'a str {
    match (&pattern.kind, call.rule(pattern)) {
        (_, Some(rule)) => lead(call, &rule.pattern),
        (Kind::Template(template), _) => match template.items.first() {
            Some(Item::Text(text)) if !text.starts_with(' ') => {
                text.split('\n').next().unwrap_or_default().trim_end_matches(' ')
            }
            _ => "",
        },
        _ => "",
    }
}

/// The fewest words of `lead` that no other lead starts with, or else all of them.
fn telling_words<'a>(lead: &'a str, leads: &[&str]) -> &'a str {
    let mut prefixes = lead.match_indices(' ').map(|(end, _)| &lead[..end]);
    let tells = |prefix: &&str| leads.iter().filter(|it| it.starts_with(prefix)).count() == 1;
    prefixes.find(tells).unwrap_or(lead)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_keeps_only_the_alternatives_that_fit_it() {
        let dispatch = Dispatch::of_leads(&["go up by", "go upstairs", "", "stop at"]);
        let cases: Vec<(&[u8], Set)> =
            dispatch.cases.iter().map(|(it, set)| (&it[..], *set)).collect();
        let expected: [(&[u8], Set); 4] =
            [(b"go upstairs", 0b0110), (b"go up by", 0b0101), (b"stop", 0b1100), (b"go", 0b0111)];
        assert_eq!(cases, expected);
        assert_eq!(dispatch.otherwise, 0b0100);
    }
}
