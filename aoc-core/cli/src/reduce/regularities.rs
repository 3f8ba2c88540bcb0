//! What is regular about an input although its puzzle may not say so, and what a solver may thus harmlessly rely on.
//!
//! A text is measured in many ways, such as "the digits of a number after a comma". An input's regularity is the least that it
//! has of each, and another text breaks the regularity if it has less.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::pieces;

/// One or two samples say nothing about a size.
const FEWEST_SAMPLES: usize = 3;
/// In a long input, numbers that are positive or rise fewer times than this may do so by chance.
const OFTEN: usize = 40;
/// In bytes. So short an input is a single record, and each of its numbers may have a sign of its own.
const ONE_RECORD: usize = 120;
/// Nothing is taken to rely on a word or a list being longer than this.
const LONG: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Regularity {
    Square,
    /// Some kinds of cell are never on a grid's edge.
    Edges,
    /// A start or an end is by a certain side, or in the middle.
    Markers,
    NumberWidths,
    WordLengths,
    /// Of items in a line, and of lines in a section.
    Counts,
    /// Numbers are all positive, all negative, or never one of the two. No digit is 0.
    Signs,
    /// Neighbouring numbers rise, fall or differ, and so do the two ends of a line or a box.
    Order,
    /// No line comes twice, or starts like another, or no word comes twice in its list, its line or its section.
    Unique,
    /// Any two items of a list are also a pair on a line of the first section.
    Pairs,
    /// A lone line of digits, which may be read in twos, has an odd length or an even one, and no two start with 0.
    Parity,
}

impl Regularity {
    pub fn is_size(self) -> bool {
        matches!(self, Self::NumberWidths | Self::WordLengths | Self::Counts)
    }
}

#[derive(Default)]
pub(crate) struct Regularities {
    /// Whether the first section is a grid, and whether the later ones are.
    grids: [bool; 2],
    least: FxHashMap<(Regularity, u64), i64>,
}

impl Regularities {
    pub fn of(text: &str) -> Self {
        let sections = pieces::sections(text);
        let is_grid = |place: usize| {
            sections.get(place).map(|span| &text[span.clone()]).is_some_and(|section| {
                let (height, width) = (section.lines().count(), section.find('\n').unwrap_or(0));
                let is_grid = pieces::is_grid(section) && height.min(width) >= 3;
                // Records of one width have a mark that fills a column and is nowhere else.
                let is_separator = |x: usize| {
                    let mark = section.as_bytes()[x];
                    section.lines().all(|row| row.as_bytes()[x] == mark)
                        && section.bytes().filter(|&byte| byte == mark).count() == height
                };
                is_grid && height <= 3 * width && !(1..width - 1).any(is_separator)
            })
        };
        let mut regularities = Self { grids: [0, 1].map(is_grid), least: FxHashMap::default() };
        let mut seen: FxHashMap<_, (i64, usize)> = FxHashMap::default();
        regularities.measure(text, |key, value| {
            let (least, count) = seen.entry(key).or_insert((value, 0));
            (*least, *count) = (value.min(*least), *count + 1);
        });
        let fewest = if text.len() > ONE_RECORD { FEWEST_SAMPLES } else { 0 };
        let often = (text.lines().count() / 2).clamp(fewest, OFTEN);
        seen.retain(|(regularity, _), (_, count)| match regularity {
            Regularity::Signs | Regularity::Order => *count >= often,
            _ => *count >= FEWEST_SAMPLES || !regularity.is_size(),
        });
        regularities.least = seen.into_iter().map(|(key, (least, _))| (key, least)).collect();
        regularities
    }

    pub fn broken_by(&self, text: &str) -> BTreeSet<Regularity> {
        let mut broken = BTreeSet::new();
        if !self.least.is_empty() {
            self.measure(text, |key, value| {
                if self.least.get(&key).is_some_and(|&least| value < least) {
                    broken.insert(key.0);
                }
            });
        }
        broken
    }

    fn measure(&self, text: &str, mut report: impl FnMut((Regularity, u64), i64)) {
        let sections = pieces::sections(text);
        if let ([first, second], [false, false]) = (&sections[..], self.grids) {
            report(
                (Regularity::Pairs, 0),
                has_all_pairs(&text[first.clone()], &text[second.clone()]).into(),
            );
        }
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let is_even = text.len().is_multiple_of(2);
            report((Regularity::Parity, 0), is_even.into());
            report((Regularity::Parity, 1), (!is_even).into());
            report((Regularity::Parity, 2), text.bytes().step_by(2).all(|it| it != b'0').into());
        }
        for (place, span) in sections.into_iter().enumerate() {
            let (section, kind) = (&text[span], place.min(1));
            let mut tape = Tape { kind, report: &mut report };
            if self.grids[kind] && pieces::is_grid(section) {
                tape.grid(&Vec::from_iter(section.lines().map(str::as_bytes)));
                continue;
            }
            let lines = Vec::from_iter(section.lines());
            tape.note(Regularity::Counts, "lines", lines.len().min(LONG));
            tape.note(Regularity::Unique, (), are_distinct(section.lines()));
            // Commands may repeat where the records between them do not.
            let records =
                section.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
            tape.note(Regularity::Unique, "records", are_distinct(records));
            let first_fields = section.lines().filter_map(|line| line.split(' ').next());
            tape.note(Regularity::Unique, "first fields", are_distinct(first_fields));
            tape.note(Regularity::Unique, "section", are_distinct(words(section)));
            lines.iter().for_each(|line| tape.line(line));
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    pieces::words(text).into_iter().map(|word| &text[word])
}

fn are_distinct<'t>(mut texts: impl Iterator<Item = &'t str>) -> bool {
    let mut seen = FxHashSet::default();
    texts.all(|text| seen.insert(text))
}

fn has_all_pairs(pairs: &str, lists: &str) -> bool {
    let words = |line| Vec::from_iter(words(line));
    let known = FxHashSet::from_iter(pairs.lines().filter_map(|line| match words(line)[..] {
        [a, b] => Some((a.min(b), a.max(b))),
        _ => None,
    }));
    let is_known = |a: &str, b: &str| known.contains(&(a.min(b), a.max(b)));
    lists.lines().map(words).all(|list| {
        list.iter().enumerate().all(|(at, a)| list[..at].iter().all(|b| is_known(a, b)))
    })
}

/// Takes the measures of one section.
struct Tape<'r, R> {
    kind: usize,
    report: &'r mut R,
}

impl<R: FnMut((Regularity, u64), i64)> Tape<'_, R> {
    fn note(&mut self, regularity: Regularity, what: impl Hash, value: impl TryInto<i64>) {
        let key = FxBuildHasher.hash_one((self.kind, what));
        (self.report)((regularity, key), value.try_into().unwrap_or(i64::MAX));
    }

    fn line(&mut self, line: &str) {
        let words = pieces::words(line);
        self.note(Regularity::Counts, line.starts_with(char::is_alphabetic), words.len().min(LONG));
        self.note(
            Regularity::Unique,
            "line",
            are_distinct(words.iter().map(|word| &line[word.clone()])),
        );
        for (place, list) in line.split([':', '|']).enumerate() {
            self.note(Regularity::Unique, ("list", place), are_distinct(self::words(list)));
        }
        self.note(Regularity::Signs, "no digit is 0", !line.contains('0'));
        // A field is known by the marks before it.
        let (mut end, is_record) = (0, line.contains(char::is_alphabetic));
        for span in words {
            let (marks, word) = (line[end..span.start].trim(), &line[span.clone()]);
            let is_number = word.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
            let regularity =
                if is_number { Regularity::NumberWidths } else { Regularity::WordLengths };
            self.note(regularity, (marks, end == 0), word.trim_start_matches('-').len().min(LONG));
            end = span.end;
        }
        self.numbers(line, is_record);
    }

    fn numbers(&mut self, line: &str, is_record: bool) {
        let numbers = pieces::numbers(line);
        let mut end = 0;
        for (place, &(ref span, number)) in numbers.iter().enumerate() {
            let marks = line[end..span.start].rsplit(char::is_alphabetic).next().map(str::trim);
            // Only a record has columns: in a long list, the first items are like any others.
            let own_column = is_record.then_some(Some(place));
            for column in std::iter::once(None).chain(own_column) {
                self.note(Regularity::Signs, (marks, column, '+'), number.signum());
                self.note(Regularity::Signs, (marks, column, '-'), -number.signum());
            }
            if place > 0 {
                self.order(marks, numbers[place - 1].1, number);
            }
            end = span.end;
        }
        if let 4 | 6 = numbers.len() {
            let (from, to) = numbers.split_at(numbers.len() / 2);
            for (axis, ((_, from), (_, to))) in from.iter().zip(to).enumerate() {
                self.order((numbers.len(), axis), *from, *to);
            }
        }
    }

    fn order(&mut self, what: impl Hash + Copy, first: i64, second: i64) {
        self.note(Regularity::Order, (what, "rises"), second >= first);
        self.note(Regularity::Order, (what, "falls"), second <= first);
        self.note(Regularity::Order, (what, "differs"), second != first);
    }

    fn grid(&mut self, rows: &[&[u8]]) {
        let (height, width) = (rows.len(), rows[0].len());
        self.note(Regularity::Square, (), height == width);
        // For each kind of cell: how many there are, where the last is, and whether any is on the edge.
        let mut cells = [(0, (0, 0), false); 128];
        for (y, row) in rows.iter().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                let (count, place, is_on_edge) = &mut cells[usize::from(cell)];
                (*count, *place) = (*count + 1, (y, x));
                *is_on_edge |= y == 0 || x == 0 || y == height - 1 || x == width - 1;
            }
        }
        for (cell, (count, (y, x), is_on_edge)) in (0_u8..).zip(cells) {
            // One of many rare letters is off the edge by chance.
            let class = if cell.is_ascii_alphanumeric() && count > 1 { b'a' } else { cell };
            if count > 0 {
                self.note(Regularity::Edges, class, !is_on_edge);
            }
            for (axis, (at, side)) in
                [(y, height), (x, width)].into_iter().enumerate().filter(|_| count == 1)
            {
                let anchors =
                    [at == 0, at == 1, 2 * at + 1 == side, at + 2 == side, at + 1 == side];
                for (anchor, holds) in anchors.into_iter().enumerate() {
                    self.note(Regularity::Markers, (cell, axis, anchor), holds);
                }
            }
        }
    }
}
