//! Finds a `#[day]` among a file's tokens, so that one in a comment or a string is never mistaken for it.

use std::ops::{Range, RangeInclusive};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::date::Date;

/// A main solver's `#[day]`. Places are byte offsets.
pub(super) struct Attribute {
    pub day: u8,
    pub year: Option<u16>,
    /// The modules around it in its file, as `::outer::inner`.
    pub modules: String,
    pub lines: RangeInclusive<usize>,
    /// `None` if it gives both answers.
    part: Option<u8>,
    /// The value of `answer`, or its two halves.
    answers: Vec<Range<usize>>,
    /// Where an `answer` would go.
    end_of_puzzle: usize,
}

impl Attribute {
    /// `None` if `source` is not made of tokens.
    pub fn all(source: &str) -> Option<Vec<Self>> {
        let mut found = Vec::new();
        gather(source.parse().ok()?, "", &mut found);
        Some(found)
    }

    /// The attribute of this part: the one on `line`, or wherever it has moved if there is no other like it.
    pub fn find(source: &str, date: Date, part: u8, line: usize) -> Option<Self> {
        let mut found = Self::all(source)?;
        found.retain(|attribute| {
            attribute.day == date.day
                && attribute.part.is_none_or(|own| own == part)
                && attribute.year.is_none_or(|year| year == date.year)
        });
        let is_alone = found.len() == 1;
        found.into_iter().find(|attribute| is_alone || attribute.lines.contains(&line))
    }

    /// The part's answer, as it is written.
    pub fn answer<'a>(&self, source: &'a str, part: u8) -> Option<&'a str> {
        Some(&source[self.place_of(part)?]).filter(|&written| written != "_")
    }

    /// `source` with this `answer` for the part, and every other byte as it was.
    pub fn with_answer(&self, source: &str, part: u8, answer: &str) -> String {
        let (mut source, answer) = (source.to_owned(), literal(answer));
        match self.place_of(part) {
            Some(old) => source.replace_range(old, &answer),
            None => {
                let value = match (self.part, part) {
                    (Some(_), _) => answer,
                    (None, 1) => format!("({answer}, _)"),
                    (None, _) => format!("(_, {answer})"),
                };
                source.insert_str(self.end_of_puzzle, &format!(", answer = {value}"));
            }
        }
        source
    }

    fn place_of(&self, part: u8) -> Option<Range<usize>> {
        self.answers.get(if self.part.is_some() { 0 } else { usize::from(part) - 1 }).cloned()
    }
}

/// An integer if that reads back as the same text, which `007` would not; else a string.
pub(super) fn literal(answer: &str) -> String {
    match answer.parse::<i128>() {
        Ok(number) if number.to_string() == answer => answer.to_owned(),
        _ => format!("{answer:?}"),
    }
}

fn gather(tokens: TokenStream, modules: &str, found: &mut Vec<Attribute>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        match &tokens[..index] {
            [.., hash] if is_punctuation(hash, '#') && group.delimiter() == Delimiter::Bracket => {
                found.extend(attribute(group, modules));
            }
            [.., TokenTree::Ident(word), name] if word == "mod" => {
                gather(group.stream(), &format!("{modules}::{name}"), found);
            }
            _ => gather(group.stream(), modules, found),
        }
    }
}

fn attribute(brackets: &Group, modules: &str) -> Option<Attribute> {
    let tokens = Vec::from_iter(brackets.stream());
    let [.., TokenTree::Ident(name), TokenTree::Group(arguments)] = &tokens[..] else {
        return None;
    };
    let arguments = split_at_commas(arguments);
    let value = |key: &str| {
        arguments.iter().find_map(|argument| match &argument[..] {
            [TokenTree::Ident(name), _equals, value @ ..] if name == key => Some(value),
            _ => None,
        })
    };
    if name != "day" || value("variant").is_some() {
        return None;
    }
    let (day, part) = (arguments.first()?, value("part"));
    let answers = match (part, value("answer")) {
        (_, None) => Vec::new(),
        (Some(_), Some(answer)) => vec![bytes(answer)?],
        (None, Some([TokenTree::Group(pair)])) => {
            let halves = split_at_commas(pair);
            vec![bytes(halves.first()?)?, bytes(halves.get(1)?)?]
        }
        (None, Some(_)) => return None,
    };
    Some(Attribute {
        day: number(day)?,
        year: value("year").and_then(number),
        modules: modules.to_owned(),
        lines: brackets.span().start().line..=brackets.span().end().line,
        part: part.map_or(Some(None), |part| number(part).map(Some))?,
        answers,
        end_of_puzzle: bytes(part.unwrap_or(day))?.end,
    })
}

fn split_at_commas(group: &Group) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(group.stream());
    tokens.split(|token| is_punctuation(token, ',')).map(<[_]>::to_vec).collect()
}

fn is_punctuation(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

fn number<T: std::str::FromStr>(tokens: &[TokenTree]) -> Option<T> {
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
        Some(attribute.with_answer(source, 1, answer))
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
    fn each_half_of_a_pair_is_recorded_alone() {
        for (before, part, old, after) in [
            ("#[day(3)]", 1, None, "#[day(3, answer = (7, _))]"),
            ("#[day(3, input = a::b,)]", 2, None, "#[day(3, answer = (_, 7), input = a::b,)]"),
            ("#[day(3, answer = (\"a,b\",_ ,))]", 2, None, "#[day(3, answer = (\"a,b\",7 ,))]"),
            ("#[day(3, answer = (-1, 2))]", 1, Some("-1"), "#[day(3, answer = (7, 2))]"),
        ] {
            let example = "\n#[example(indented = \"\n  #[day(3)]\n\", answer = (5, _))]";
            let source = format!("{before}{example}");
            let attribute = Attribute::find(&source, Date { year: 2030, day: 3 }, part, 1).unwrap();
            assert_eq!(attribute.answer(&source, part), old);
            assert_eq!(attribute.with_answer(&source, part, "7"), format!("{after}{example}"));
        }
    }

    #[test]
    fn twins_are_told_apart_by_their_line() {
        let twins = "#[day(3, part = 1)]\n#[day(3, part = 1)]";
        assert!(record(twins, 2, "4").unwrap().ends_with("answer = 4)]"));
        assert_eq!(record(twins, 3, "4"), None);
    }
}
