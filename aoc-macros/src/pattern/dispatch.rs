//! Tells from the first bytes of the text which alternatives of a `one_of` are worth trying.

use super::ast::{BuiltIn, Call, Item, Kind, Pattern};

/// Alternatives as bits, the first lowest.
pub type Set = u64;

pub struct Dispatch {
    /// The first of these that fits the text says which alternatives may match.
    pub cases: Vec<Case>,
    /// Those that may match any other text.
    pub otherwise: Set,
    /// The words that the others start with.
    pub openings: Vec<String>,
}

pub struct Case {
    /// The words that the text starts with.
    pub prefix: String,
    /// Whether one space and another word have to follow them.
    pub goes_on: bool,
    pub possible: Set,
}

/// How one alternative starts.
struct Start<'a> {
    lead: &'a str,
    first_bytes: Vec<u8>,
}

impl Dispatch {
    /// `None` if there is nothing to tell the alternatives by.
    pub fn of(call: &Call, choices: &[Pattern]) -> Option<Self> {
        let start = |it| Start { lead: lead(call, it), first_bytes: first_bytes(call, it) };
        let starts: Vec<Start> = choices.iter().map(start).collect();
        if starts.len() > Set::BITS as usize || starts.iter().all(|it| it.lead.is_empty()) {
            return None;
        }
        Some(Self::of_starts(&starts))
    }

    fn of_starts(starts: &[Start]) -> Self {
        let openings: Vec<&str> = starts.iter().map(|it| telling_words(it.lead, starts)).collect();
        let those = |test: &dyn Fn(&Start, &str) -> bool| -> Set {
            let passing = (0..starts.len()).filter(|&index| test(&starts[index], openings[index]));
            passing.map(|index| 1 << index).sum()
        };
        // Text that is spaced in another way misses its opening, and is told by the words before.
        let mut prefixes: Vec<&str> = openings.iter().flat_map(|it| first_words(it)).collect();
        prefixes.sort_by_key(|&prefix| (std::cmp::Reverse(prefix.len()), prefix));
        prefixes.dedup();
        let mut cases = Vec::new();
        for prefix in prefixes {
            let within = those(&|Start { first_bytes, .. }, opening| {
                prefix.starts_with(opening)
                    && (first_bytes.is_empty() || first_bytes.contains(&prefix.as_bytes()[0]))
            });
            let beyond = those(&|_, opening| {
                opening.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(' '))
            });
            let mut add = |goes_on, possible| {
                cases.push(Case { prefix: prefix.to_owned(), goes_on, possible })
            };
            // The next word is none of theirs, or an earlier case had fitted. They are still tried if
            // an alternative may end here, so that an error can say what else could have followed.
            if beyond != 0 && starts.iter().all(|it| it.lead != prefix) {
                add(true, within);
            }
            add(false, within | beyond);
        }
        Self {
            cases,
            otherwise: those(&|_, opening| opening.is_empty()),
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
        (Kind::Texts(texts), _) => texts.iter().map(|text| text.as_bytes()[0]).collect(),
        (Kind::Field(inner, _) | Kind::As(inner, _), _) => first_bytes(call, inner),
        (Kind::Template(template), _) if let Some(Item::Hole(hole)) = template.items.first() => {
            first_bytes(call, &hole.pattern)
        }
        _ => match call.built_in(pattern) {
            Some(BuiltIn::Digit | BuiltIn::Digits) => b"0123456789".to_vec(),
            Some(BuiltIn::Letters) => (b'A'..=b'Z').chain(b'a'..=b'z').collect(),
            Some(BuiltIn::Primitive(name)) if name.starts_with(['u', 'i']) => {
                b"0123456789+- \t".to_vec()
            }
            _ => lead(call, pattern).bytes().take(1).collect(),
        },
    }
}

/// The text that every match of `pattern` starts with, up to its first hole or line end.
/// It ends in a space only if more of the template follows.
fn lead<'a>(call: &'a Call, pattern: &'a Pattern) -> &'a str {
    match (&pattern.kind, call.rule(pattern)) {
        (_, Some(rule)) => lead(call, &rule.pattern),
        (Kind::Template(template), _) => match template.items.first() {
            Some(Item::Text(text)) if !text.starts_with(' ') => {
                let line = text.split('\n').next().unwrap_or_default();
                if template.items.len() > 1 { line } else { line.trim_end_matches(' ') }
            }
            _ => "",
        },
        _ => "",
    }
}

/// The first word of `text`, its first two, and so on.
fn first_words(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
    ends.map(|end| &text[..end]).filter(|words| !words.is_empty() && !words.ends_with(' '))
}

/// The fewest words of `lead` that no other lead starts with, or else all of them.
fn telling_words<'a>(lead: &'a str, starts: &[Start]) -> &'a str {
    let tells = |words: &&str| starts.iter().filter(|it| it.lead.starts_with(words)).count() == 1;
    first_words(lead).find(tells).unwrap_or(lead.trim_end_matches(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_keeps_only_the_alternatives_that_fit_it() {
        let starts =
            [("go up by", "g"), ("go upstairs", "g"), ("", ""), ("stop at", "s"), ("", "012")];
        let starts = starts.map(|(lead, first)| Start { lead, first_bytes: first.into() });
        let Dispatch { cases, otherwise, .. } = Dispatch::of_starts(&starts);
        let cases: Vec<_> = cases.iter().map(|it| (&*it.prefix, it.goes_on, it.possible)).collect();
        let expected = [
            ("go upstairs", false, 0b0110),
            ("go up by", false, 0b0101),
            ("go up", true, 0b0100),
            ("go up", false, 0b0101),
            ("stop", false, 0b1100),
            ("go", true, 0b0100),
            ("go", false, 0b0111),
        ];
        assert_eq!((cases, otherwise), (expected.to_vec(), 0b1_0100));
    }
}
