//! What stands for the tokens that all samples have in one place.

use std::collections::BTreeSet;

use super::shape::{Fit, Leaf, Piece, Template};
use super::token::{Kind, Token, is_number};

/// `column` holds tokens that are all alike.
pub(super) fn pieces(column: &[Token], fit: Fit) -> Option<Template> {
    let texts: BTreeSet<&str> = column.iter().map(|token| token.text).collect();
    let has = |kind| column.iter().any(|token| token.kind == kind);
    let all = |test: fn(&str) -> bool| texts.iter().all(|text| test(text));

    let piece =
        if !column[0].is_value() {
            let is_picture = column.len() == 1 && column[0].text.len() > 8;
            constant_or_char(&texts).filter(|_| !is_picture).unwrap_or_else(|| marks(&texts))
        } else if !has(Kind::Word) {
            // Leading zeros in numbers of one length make them codes, whose digits count.
            let is_code = all(|text| !text.starts_with(['-', '+']))
                && texts.iter().any(|text| text.starts_with('0'))
                && texts.iter().all(|text| text.len() == column[0].text.len().max(5));
            Piece::Hole(if is_code { Leaf::Word } else { Leaf::Number })
        } else if has(Kind::Number) {
            // Names that may hold digits are all words. Operands are either numbers or names.
            let are_names =
                !all(|text| is_number(text) || !text.contains(|c: char| c.is_ascii_digit()));
            match are_names && all(|text| !text.starts_with(['-', '+'])) {
                true => Piece::Hole(Leaf::Word),
                false if fit == Fit::Loose => Piece::NumberOr(Leaf::Word),
                false => return None,
            }
        } else {
            return Some(split_words(&texts).unwrap_or_else(|| {
                vec![constant_or_char(&texts).unwrap_or(Piece::Hole(Leaf::Word))]
            }));
        };
    Some(vec![piece])
}

fn marks(texts: &BTreeSet<&str>) -> Piece {
    let class = String::from_iter(BTreeSet::from_iter(texts.iter().flat_map(|text| text.chars())));
    // A sign may be that of the number after the marks.
    let is_plain = |mark: char| mark.is_ascii_graphic() && !"+-".contains(mark);
    if class.chars().all(is_plain) && !class.starts_with('^') {
        Piece::Marks(class)
    } else {
        Piece::Hole(Leaf::Symbols)
    }
}

fn constant_or_char(texts: &BTreeSet<&str>) -> Option<Piece> {
    match texts.first() {
        Some(text) if texts.len() == 1 => Some(Piece::Text((*text).to_owned())),
        _ if texts.iter().eq(&["D", "L", "R", "U"]) => Some(Piece::Hole(Leaf::Direction)),
        _ => texts.iter().all(|text| text.chars().count() == 1).then_some(Piece::Hole(Leaf::Char)),
    }
}

/// Words with numbers at the same places in them, such as `3x14` or `R75`.
fn split_words(texts: &BTreeSet<&str>) -> Option<Template> {
    let words: Vec<Vec<&str>> = texts.iter().map(|text| runs(text)).collect();
    let count = words[0].len();
    if !(2..=7).contains(&count) || words.iter().any(|runs| runs.len() != count) {
        return None;
    }
    // Digits with a leading zero are part of a name.
    if words.iter().flatten().any(|run| run.len() > 1 && run.starts_with('0')) {
        return None;
    }
    let piece = |place: usize| {
        let texts: BTreeSet<&str> = words.iter().map(|runs| runs[place]).collect();
        match texts.iter().filter(|text| is_number(text)).count() {
            0 => constant_or_char(&texts),
            numbers => (numbers == texts.len()).then_some(Piece::Hole(Leaf::Number)),
        }
    };
    (0..count).map(piece).collect()
}

/// An ASCII word's runs of digits, and the runs between them.
pub(super) fn runs(word: &str) -> Vec<&str> {
    let chunks = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    chunks.filter_map(|chunk| str::from_utf8(chunk).ok()).collect()
}
