//! Where the sections, lines, words and numbers of a text are.

use std::ops::Range;

pub(super) type Span = Range<usize>;

/// The longest runs of bytes that pass the test, which must treat all bytes outside ASCII alike.
fn runs_of(text: &str, test: impl Fn(u8) -> bool) -> Vec<Span> {
    let mut runs: Vec<Span> = Vec::new();
    for (at, _) in text.bytes().enumerate().filter(|&(_, byte)| test(byte)) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

/// Those that are not empty.
pub(super) fn lines(text: &str) -> Vec<Span> {
    runs_of(text, |byte| byte != b'\n')
}

pub(super) fn sections(text: &str) -> Vec<Span> {
    let mut sections: Vec<Span> = Vec::new();
    for line in lines(text) {
        match sections.last_mut() {
            Some(section) if section.end + 1 == line.start => section.end = line.end,
            _ => sections.push(line),
        }
    }
    sections
}

/// Runs of letters and digits. A number has its sign with it.
pub(super) fn words(text: &str) -> Vec<Span> {
    let words = runs_of(text, |byte| byte.is_ascii_alphanumeric());
    words.into_iter().map(|word| with_sign(text, word)).collect()
}

/// Integers, also those inside words. Digits that are too many, or start with a zero, are a code and no number.
pub(super) fn numbers(text: &str) -> Vec<(Span, i64)> {
    let runs = runs_of(text, |byte| byte.is_ascii_digit()).into_iter();
    let plain = runs.filter(|run| run.len() <= 18 && !is_padded(&text[run.clone()]));
    let signed = plain.map(|run| with_sign(text, run));
    signed.filter_map(|span| Some((span.clone(), text[span].parse().ok()?))).collect()
}

/// After a letter or a digit, as in `3-5`, a minus is no sign.
fn with_sign(text: &str, span: Span) -> Span {
    let is_signed = text.as_bytes()[span.start].is_ascii_digit()
        && text[..span.start]
            .strip_suffix('-')
            .is_some_and(|before| !before.ends_with(|c: char| c.is_ascii_alphanumeric()));
    span.start - usize::from(is_signed)..span.end
}

fn is_padded(digits: &str) -> bool {
    digits.len() > 1 && digits.starts_with('0')
}

pub(super) fn has_padded_number(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(is_padded)
}

/// `changes` are in the order of the text, and do not overlap.
pub(super) fn edited<T: AsRef<str>>(
    text: &str,
    changes: impl IntoIterator<Item = (Span, T)>,
) -> String {
    let (mut result, mut done) = (String::with_capacity(text.len()), 0);
    for (span, new) in changes {
        result += &text[done..span.start];
        result += new.as_ref();
        done = span.end;
    }
    result + &text[done..]
}

/// The items whose flag is set.
pub(super) fn chosen<T>(
    items: impl IntoIterator<Item = T>,
    kept: &[bool],
) -> impl Iterator<Item = T> {
    items.into_iter().zip(kept).filter(|&(_, &is_kept)| is_kept).map(|(item, _)| item)
}

/// Rows of one width in which each character is a cell. There may be only one.
pub(super) fn is_grid(section: &str) -> bool {
    let width = section.find('\n').unwrap_or(section.len());
    let is_cell = |byte: u8| byte.is_ascii_graphic() && byte != b',';
    section.split('\n').all(|row| row.len() == width && row.bytes().all(is_cell))
}
