//! The template that some lines have in common.

use std::collections::BTreeSet;

use super::column;
use super::fuel::Fuel;
use super::nested::nested;
use super::record::MAX_SENTENCE;
use super::search::search;
use super::shape::{Fit, Leaf, Piece, Template};
use super::token::{BLANKS, Kind, Sample, Token, is_number, is_word, tokens};

/// In tokens.
const MAX_HEADING: usize = 16;

/// `lines` are not blank, and have no blanks at the end.
pub(super) fn template(lines: &[&str], fit: Fit, fuel: &Fuel) -> Option<Template> {
    fuel.spend(lines.iter().map(|line| line.len()).sum())?;
    if let Some(item) = single_characters(lines) {
        return Some(vec![Piece::List { item: vec![item], separator: String::new() }]);
    }
    if let Some(piece) = nested(lines) {
        return Some(vec![piece]);
    }
    let tokenised: Vec<Vec<Token>> =
        lines.iter().map(|line| tokens(line.trim_start_matches(BLANKS))).collect();
    let samples: Vec<Sample> = tokenised.iter().map(Vec::as_slice).collect();
    let mut template = match &samples[..] {
        // With nothing to compare it with, a word by itself is taken for a value.
        [[Token { kind: Kind::Word, .. }]] => vec![Piece::Hole(Leaf::Word)],
        _ => search(&samples, Fit::Strict, fuel)
            .or_else(|| small_alphabet(lines))
            .or_else(|| (fit == Fit::Loose).then(|| search(&samples, fit, fuel))?)?,
    };
    // A template that only copies out its one line has found nothing, unless that is a short heading.
    let has_holes = template.iter().any(|piece| !matches!(piece, Piece::Text(_)));
    if lines.len() == 1 && template.len() > if has_holes { MAX_SENTENCE } else { MAX_HEADING } {
        return None;
    }
    if lines.iter().any(|line| line.starts_with(BLANKS)) && !starts_with_number(&template) {
        template.insert(0, Piece::Text(" ".to_owned()));
    }
    Some(template)
}

/// A number skips the blanks before it.
fn starts_with_number(template: &[Piece]) -> bool {
    match template.first() {
        Some(Piece::List { item, .. }) => starts_with_number(item),
        first => matches!(first, Some(Piece::Hole(Leaf::Number))),
    }
}

/// The item of lines that are strings of arrows, of digits, of marks, or of numbers with a letter between each two.
fn single_characters(lines: &[&str]) -> Option<Piece> {
    let all = |test: &dyn Fn(char) -> bool| lines.iter().all(|line| line.chars().all(test));
    let longest = lines.iter().map(|line| line.len()).max()?;
    let alternates =
        |line: &str| column::runs(line).iter().all(|run| run.len() == 1 || is_number(run));
    if longest > 2 && ["^v<>", "UDLR"].iter().any(|arrows| all(&|c| arrows.contains(c))) {
        Some(Piece::Hole(Leaf::Direction))
    } else if longest > 15 && all(&|c| c.is_ascii_digit()) {
        Some(Piece::Hole(Leaf::Digit))
    } else if longest > 3 && all(&|c| !is_word(c) && !BLANKS.contains(&c)) {
        Some(Piece::Hole(Leaf::Char))
    } else {
        matches!(lines, [line] if all(&is_word) && column::runs(line).len() > 7 && alternates(line))
            .then_some(Piece::NumberOr(Leaf::Char))
    }
}

/// Lines in a code of a few characters, too few to be decimal numbers.
fn small_alphabet(lines: &[&str]) -> Option<Template> {
    let alphabet: BTreeSet<char> = lines.iter().flat_map(|line| line.chars()).collect();
    let is_code = alphabet.len() <= 6 && !alphabet.iter().any(|c| BLANKS.contains(c) || *c == ',');
    is_code.then(|| {
        vec![Piece::List { item: vec![Piece::Hole(Leaf::Char)], separator: String::new() }]
    })
}
