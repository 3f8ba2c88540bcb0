//! Picking out of a program's output all that could be an answer, each with the label before it.

use std::ops::Range;

use crate::diagnose::letters::spelt_out;

/// In characters: how much of the line before a value is its label.
const LABEL: usize = 48;
/// Stands in a label for an earlier value of the line.
const GAP: &str = "...";
const WORDS_FOR_PART: [&str; 18] = [
    "part", "p", "pt", "star", "task", "puzzle", "problem", "question", "level", "solution",
    "answer", "ans", "result", "teil", "partie", "parte", "del", "deel",
];
const TIME_UNITS: &str = "ms us µs μs ns milliseconds microseconds nanoseconds s sec secs seconds";
/// What a program prints in place of a number that it has not found.
const NO_NUMBERS: [&str; 8] = ["None", "null", "nil", "undefined", "NaN", "nan", "inf", "Infinity"];

/// What a part's answers look like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// With the mark that stands between thousands.
    Number(Option<char>),
    /// With every character that may occur.
    Word(String),
}

#[derive(Debug)]
pub(super) struct Value {
    /// Without what only the way of printing adds.
    pub text: String,
    /// With the heading above it, if that names a part.
    pub label: String,
    /// From 0. Blank lines do not count.
    pub line: usize,
}

impl Spelling {
    /// The ways in which a program that has printed `outputs` may spell such `answers`. The likeliest is last.
    pub fn all(answers: &[&str], outputs: &[&str]) -> Vec<Self> {
        if answers.iter().all(|answer| answer.parse::<i128>().is_ok()) {
            let is_used = |mark: &char| {
                let mut rests = outputs.iter().flat_map(|output| output.split(*mark).skip(1));
                rests.any(|rest| digits(rest) == 3)
            };
            let marks =
                ['.', ' ', '\u{a0}', '\u{202f}', '\'', '_'].into_iter().filter(is_used).map(Some);
            let comma = Some(',').filter(is_used).map(Some);
            return marks.chain([None]).chain(comma).map(Self::Number).collect();
        }
        let mut alphabet = answers.concat();
        for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
            if alphabet.contains(|c| class.contains(&c)) {
                alphabet.extend(class);
            }
        }
        vec![Self::Word(alphabet)]
    }

    pub fn values(&self, output: &str) -> Vec<Value> {
        let output = match self {
            Self::Number(_) => output.to_owned(),
            // A list may be printed as `['a', 'b']`.
            Self::Word(alphabet) if alphabet.contains(',') => {
                output.replace(['\'', '"'], "").replace(", ", ",")
            }
            // A word may be printed as `['a', 'b']` too.
            Self::Word(_) => spelt_out(output).replace("', '", ""),
        };
        let mut values = Vec::new();
        let mut heading = String::new();
        for (line, text) in output.lines().filter(|text| !text.trim().is_empty()).enumerate() {
            let mut label = String::new();
            let mut done = 0;
            let mut is_heading = true;
            while let Some((span, value)) = self.next_value(text, done) {
                push_squeezed(&mut label, &text[done..span.start]);
                let is_part_number =
                    ["1", "2"].contains(&value.as_str()) && ends_in_word_for_part(&label);
                let is_wording = is_part_number || WORDS_FOR_PART.contains(&value.as_str());
                if let Some(text) = Some(value).filter(|_| !is_duration(text, &span)) {
                    let above = if named_part(&label).is_some() { "" } else { &heading };
                    values.push(Value { text, label: [above, &label].concat(), line });
                }
                label += if is_wording { &text[span.clone()] } else { GAP };
                is_heading &= is_wording;
                done = span.end;
            }
            // `Answer 2` might be an answer.
            if let Some(part) = named_part(text).filter(|_| text.to_lowercase().contains("part")) {
                heading = if is_heading { format!("Part {part} / ") } else { String::new() };
            }
        }
        values
    }

    /// The first from `start` on, and its place.
    fn next_value(&self, line: &str, start: usize) -> Option<(Range<usize>, String)> {
        let mut places = line[start..].char_indices().map(|(at, _)| start + at);
        places.find_map(|at| {
            let (before, rest) = line.split_at(at);
            let (length, value) = match self {
                _ if before.ends_with(char::is_alphanumeric) => return None,
                Self::Number(_) if rest.starts_with("-") && before.ends_with('-') => return None,
                Self::Number(mark) => number(rest, *mark)?,
                Self::Word(alphabet) => word(rest, alphabet)?,
            };
            Some((at..at + length, value))
        })
    }
}

/// The number that `text` starts with, after its length there.
fn number(text: &str, mark: Option<char>) -> Option<(usize, String)> {
    let sign = usize::from(text.starts_with('-'));
    let mut end = sign + digits(&text[sign..]);
    if end == sign {
        let word = text.split(|c: char| !c.is_alphanumeric()).next()?;
        return NO_NUMBERS.contains(&word).then(|| (word.len(), word.to_owned()));
    }
    let mut whole = text[..end].to_owned();
    if let Some(mark) = mark.filter(|_| end - sign <= 3) {
        while let Some(group) = text[end..].strip_prefix(mark).filter(|rest| digits(rest) == 3) {
            whole += &group[..3];
            end += mark.len_utf8() + 3;
        }
    }
    let whole_end = end;
    for opening in [&["."][..], &["e+", "E+", "e-", "E-", "e", "E"]] {
        let rest = opening.iter().find_map(|opening| text[end..].strip_prefix(opening));
        if let Some(rest) = rest.filter(|rest| digits(rest) > 0) {
            end = text.len() - rest.len() + digits(rest);
        }
    }
    let tail = &text[whole_end..end];
    let value = match tail.trim_start_matches(['.', '0']) {
        "" => whole,
        _ => [&whole, tail].concat().parse::<f64>().ok()?.to_string(),
    };
    Some((end, value))
}

fn word(text: &str, alphabet: &str) -> Option<(usize, String)> {
    let word = text.split(|c: char| !c.is_alphanumeric() && !alphabet.contains(c)).next()?;
    let fits = word.contains(char::is_alphanumeric) && word.chars().all(|c| alphabet.contains(c));
    fits.then(|| (word.len(), word.trim_matches(',').to_owned()))
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Some answers are a whole number of seconds.
fn is_duration(line: &str, span: &Range<usize>) -> bool {
    let unit = time_unit(&line[span.end..]);
    unit.is_some_and(|unit| !unit.starts_with('s') || line[span.clone()].contains('.'))
}

/// The one that `text` starts with, after any blanks.
fn time_unit(text: &str) -> Option<&str> {
    let word = text.trim_start().split(|c: char| !c.is_alphabetic()).next()?;
    TIME_UNITS.split(' ').find(|&unit| unit == word)
}

/// Keeps a label the same however it is padded, whatever unit a time in it has, and however long its line is.
fn push_squeezed(label: &mut String, text: &str) {
    let unit = time_unit(text).filter(|_| label.ends_with(GAP));
    let text = unit.map_or(text, |unit| &text.trim_start()[unit.len()..]);
    for (index, word) in text.split_whitespace().enumerate() {
        // After a value, a blank before a mark may be padding.
        let is_apart = index > 0 || (text.starts_with(' ') && !label.ends_with(GAP));
        if !label.is_empty() && (is_apart || word.starts_with(char::is_alphanumeric)) {
            label.push(' ');
        }
        *label += word;
    }
    if text.ends_with(' ') && !label.is_empty() {
        label.push(' ');
    }
    if let Some((start, _)) = label.char_indices().nth_back(LABEL) {
        label.drain(..start);
    }
}

fn ends_in_word_for_part(label: &str) -> bool {
    let label = label.trim_end_matches([' ', '#', '-', '_']);
    let word = label.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    WORDS_FOR_PART.iter().any(|other| word.eq_ignore_ascii_case(other))
}

/// The last part that a label or a command names, as in `Part 2`, `p2`, `partTwo` or `second star`.
pub(super) fn named_part(text: &str) -> Option<u8> {
    let text = text
        .to_lowercase()
        .replace("part", " part ")
        .replace("part ie", "part")
        .replace("part e", "part");
    let runs = text.as_bytes().chunk_by(|a, b| {
        (a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
            || (a.is_ascii_digit() && b.is_ascii_digit())
    });
    let words = Vec::from_iter(
        runs.filter_map(|run| str::from_utf8(run).ok()).filter(|run| !" #-_".contains(run)),
    );
    let is_part = |word: &str| WORDS_FOR_PART.contains(&word);
    // Further on in a label, the colour of a star is more likely that of something in the puzzle.
    let colour = match words.first() {
        Some(&"silver") => Some(1),
        Some(&"gold") => Some(2),
        _ => None,
    };
    let numbered = words.windows(2).rev().find_map(|pair| match (pair[0], pair[1]) {
        ("part", "a" | "i") => Some(1),
        ("part", "b" | "ii") => Some(2),
        (word, "1" | "01" | "one") | ("first", word) if is_part(word) => Some(1),
        (word, "2" | "02" | "two") | ("second", word) if is_part(word) => Some(2),
        _ => None,
    });
    numbered.or(colour)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_of_printing_is_no_part_of_a_value() {
        let texts = |spelling: &Spelling, output| {
            Vec::from_iter(spelling.values(output).into_iter().map(|value| value.text)).join(" ")
        };
        let number = Spelling::Number(Some(','));
        assert_eq!(
            texts(&number, "55,407 42.0 \"7\". -3 5-6 9n 1.5e+3 2.5"),
            "55407 42 7 -3 5 6 9 1500 2.5"
        );
        assert_eq!(texts(&number, "Part2=11 (3 ms) in 0.5s, 40 seconds, None"), "11 40 None");
        let list = Spelling::all(&["ab,cd"], &[]).remove(0);
        assert_eq!(texts(&list, "Password: ['ef', 'gh']"), "ef,gh");
        let letters = Spelling::all(&["AB"], &[]).remove(0);
        assert_eq!(texts(&letters, "Code:\n█   \n█   \n█   \n█   \n█   \n████\nDone"), "L");
    }

    #[test]
    fn a_label_keeps_one_blank_between_its_words() {
        let values = Spelling::Number(None).values("  Part 1 : sum   = 7");
        assert_eq!(values[1].label, "Part 1 : sum = ");
    }

    #[test]
    fn a_part_is_named_in_many_ways() {
        for label in [
            "Part 2: ",
            "p2=",
            "Day 1, part two",
            "PartB ",
            "Second star",
            "Gold: ",
            "Part 1: 5, part #2",
            "x/part_2.py",
        ] {
            assert_eq!(named_part(label), Some(2), "{label}");
        }
        for label in
            ["Day 2: ", "step 2", "Answer: 2", "part 12", "particle 2", "shiny gold bags: "]
        {
            assert_eq!(named_part(label), None, "{label}");
        }
    }
}
