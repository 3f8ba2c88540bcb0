//! Finds a `#[day]` among a file's tokens, so that one in a comment or a string is never mistaken for it.

use std::ops::{Range, RangeInclusive};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::date::Date;

/// A main solver's `#[day]`. Places are byte offsets.
#[derive(Clone)]
pub(super) struct Attribute {
    /// The value of `answer`.
    pub answer: Option<Range<usize>>,
    after_part: usize,
    lines: RangeInclusive<usize>,
}

impl Attribute {
    /// The attribute of this part: the one on `line`, or wherever it has moved if there is no other like it.
    pub fn find(source: &str, date: Date, part: u8, line: usize) -> Option<Self> {
        let mut found = Vec::new();
        gather(source.parse().ok()?, date, part, &mut found);
        match &found[..] {
            [only] => Some(only.clone()),
            _ => found.into_iter().find(|attribute| attribute.lines.contains(&line)),
        }
    }

    /// `source` with this `answer`, and every other byte as it was.
    pub fn with_answer(&self, source: &str, answer: &str) -> String {
        let mut source = source.to_owned();
        match self.answer.clone() {
            Some(old) => source.replace_range(old, &literal(answer)),
            None => source.insert_str(self.after_part, &format!(", answer = {}", literal(answer))),
        }
        source
    }
}

/// An integer if that reads back as the same text, which `007` would not; else a string.
pub(super) fn literal(answer: &str) -> String {
    match answer.parse::<i128>() {
        Ok(number) if number.to_string() == answer => answer.to_owned(),
        _ => format!("{answer:?}"),
    }
}

fn gather(tokens: TokenStream, date: Date, part: u8, found: &mut Vec<Attribute>) {
    let mut follows_hash = false;
    for token in tokens {
        match &token {
            TokenTree::Group(group) if follows_hash && group.delimiter() == Delimiter::Bracket => {
                found.extend(attribute(group, date, part));
            }
            TokenTree::Group(group) => gather(group.stream(), date, part, found),
            _ => {}
        }
        follows_hash = is_punctuation(&token, '#');
    }
}

fn attribute(brackets: &Group, date: Date, part: u8) -> Option<Attribute> {
    let tokens = Vec::from_iter(brackets.stream());
    let [.., TokenTree::Ident(name), TokenTree::Group(arguments)] = &tokens[..] else {
        return None;
    };
    let tokens = Vec::from_iter(arguments.stream());
    let arguments = Vec::from_iter(tokens.split(|token| is_punctuation(token, ',')));
    let value = |key: &str| {
        arguments.iter().find_map(|argument| match argument {
            [TokenTree::Ident(name), _equals, value @ ..] if name == key => Some(value),
            _ => None,
        })
    };
    let is_wanted = name == "day"
        && number(arguments.first()?) == Some(date.day.into())
        && number(value("part")?) == Some(part.into())
        && value("year").is_none_or(|year| number(year) == Some(date.year))
        && value("variant").is_none();
    is_wanted.then_some(Attribute {
        answer: value("answer").and_then(bytes),
        after_part: bytes(value("part")?)?.end,
        lines: brackets.span().start().line..=brackets.span().end().line,
    })
}

fn is_punctuation(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

fn number(tokens: &[TokenTree]) -> Option<u16> {
    tokens.first()?.to_string().parse().ok()
}

fn bytes(tokens: &[TokenTree]) -> Option<Range<usize>> {
    Some(tokens.first()?.span().byte_range().start..tokens.last()?.span().byte_range().end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(source: &str, line: usize, answer: &str) -> Option<String> {
        let attribute = Attribute::find(source, Date { year: 2030, day: 3 }, 1, line)?;
        Some(attribute.with_answer(source, answer))
    }

    #[test]
    fn only_the_real_attribute_changes() {
        let source = "/// ☃ #[day(3, part = 1)]\r\nconst A: &str = r#\"#[day(3, part = 1)]\"#;\r\n\
            /* #[day(3, part = 1)] */ #[day(3, part = 1, variant = \"b\")] #[day(3, part = 2)]\r\n\
            #[day(3, part = 1, year = 2029)] mod é { #[aoc_core::day(\r\n  03, // day\r\n  \
            with(answer = 5, part = 2), part=1@ /* ) */,\r\n)] fn f() {} }";
        let expected = source.replace('@', ", answer = -7");
        assert_eq!(record(&source.replace('@', ""), 1, "-7").unwrap(), expected);
    }

    #[test]
    fn an_answer_is_replaced_in_place() {
        let replaced = record("#[day(3, answer = - 1_0, part = 1)]", 1, "a\"\\\n");
        assert_eq!(replaced.unwrap(), r#"#[day(3, answer = "a\"\\\n", part = 1)]"#);
        assert_eq!(["007", "+1", "-0", "0"].map(literal), ["\"007\"", "\"+1\"", "\"-0\"", "0"]);
    }

    #[test]
    fn twins_are_told_apart_by_their_line() {
        let twins = "#[day(3, part = 1)]\n#[day(3, part = 1)]";
        assert!(record(twins, 2, "4").unwrap().ends_with("answer = 4)]"));
        assert_eq!(record(twins, 3, "4"), None);
    }
}
