//! Cutting inside lines: the items of a list, and the characters of a string.

use super::Reducer;
use super::pieces::{self, Span, chosen};

pub(super) fn cut_items(reducer: &mut Reducer) {
    reducer.for_each(pieces::sections, cut_columns);
    reducer.for_each(pieces::lines, |reducer, line| {
        let items = Vec::from_iter(line.text.split(','));
        if items.len() > 2 && !line.text.contains(' ') {
            reducer.thin(items.len(), |reducer, kept| {
                reducer
                    .offer(&line.replaced(&Vec::from_iter(chosen(&items, kept).copied()).join(",")))
            });
        }
    });
    reducer.for_each(pieces::lines, |reducer, line| {
        let words = pieces::words(line.text);
        reducer.thin(words.len(), |reducer, kept| {
            reducer.offer_first_valid(
                SIDES.map(|side| line.replaced(&with_only(line.text, &words, kept, side))),
            )
        });
    });
}

/// The same items from every line of a table.
fn cut_columns(reducer: &mut Reducer, section: super::Piece) {
    let rows = Vec::from_iter(section.text.lines().map(|line| (line, pieces::words(line))));
    let count = rows[0].1.len();
    if rows.len() < 2 || count < 3 || rows.iter().any(|(_, words)| words.len() != count) {
        return;
    }
    reducer.thin(count, |reducer, kept| {
        reducer.offer_first_valid(SIDES.into_iter().map(|side| {
            let rows = rows.iter().map(|(line, words)| with_only(line, words, kept, side));
            section.replaced(&Vec::from_iter(rows).join("\n"))
        }))
    });
}

/// Which of the separators round a gap is left to close it.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

const SIDES: [Side; 2] = [Side::Before, Side::After];

/// The line with some of its words. What stands before the first word and after the last stays.
pub(super) fn with_only(line: &str, words: &[Span], kept: &[bool], side: Side) -> String {
    let places = Vec::from_iter(chosen(0..words.len(), kept));
    let Some(&first) = places.first() else { return String::new() };
    let separator = |place: usize| &line[words[place].end..words[place + 1].start];
    let mut result = [&line[..words[0].start], &line[words[first].clone()]].concat();
    for &[previous, place] in places.array_windows() {
        result += match side {
            Side::Before => separator(previous),
            Side::After => separator(place - 1),
        };
        result += &line[words[place].clone()];
    }
    result + &line[words[words.len() - 1].end..]
}

pub(super) fn cut_characters(reducer: &mut Reducer) {
    reducer.for_each(pieces::lines, |reducer, line| {
        // Numbers and items have passes of their own, and blanks belong to the format.
        let is_string = |field: &str| {
            let digits = field.bytes().filter(u8::is_ascii_digit).count();
            let is_numbers = digits > 0 && !field.contains(|c: char| !"0123456789,-".contains(c));
            !is_numbers || field == line.text && digits == field.len()
        };
        let mut characters = Vec::new();
        for field in line.text.split_inclusive(' ') {
            let is_loose = is_string(field.trim_end());
            characters.extend(field.chars().map(|c| (c, is_loose && c != ' ')));
        }
        let count = characters.iter().filter(|(_, is_loose)| *is_loose).count();
        reducer.thin(if is_prose(line.text) { 0 } else { count }, |reducer, kept| {
            let mut kept = kept.iter();
            let left =
                characters.iter().filter(|(_, is_loose)| !is_loose || kept.next() == Some(&true));
            let left = String::from_iter(left.map(|&(character, _)| character));
            let has_lost_a_field =
                left.split_whitespace().count() < line.text.split_whitespace().count();
            reducer.offer(&line.replaced(if has_lost_a_field { "" } else { &left }))
        });
    });
}

/// Words such as `move 1 from 2` or `Time: 7` are the format's, and a reader that skips them would not miss a letter.
fn is_prose(line: &str) -> bool {
    let is_word =
        |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let fields = Vec::from_iter(line.split(' '));
    let words = fields.iter().map(|field| field.trim_end_matches(':')).filter(is_word).count();
    fields.len() > 1 && line.len() < 400 && (words > 1 || words == 1 && line.contains(':'))
}
