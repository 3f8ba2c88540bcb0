//! Cutting whole sections and lines.

use super::Reducer;
use super::pieces::{self, Span, chosen, edited};

pub(super) fn cut_sections(reducer: &mut Reducer) {
    let text = reducer.best.clone();
    let sections = Vec::from_iter(pieces::sections(&text).into_iter().map(|span| &text[span]));
    let numbering = Numbering::of(&text);
    reducer.thin(sections.len(), |reducer, kept| {
        let rest = Vec::from_iter(chosen(&sections, kept).copied()).join("\n\n");
        reducer.offer(&numbering.restore(rest))
    });
}

pub(super) fn cut_lines(reducer: &mut Reducer) {
    reducer.for_each(pieces::sections, |reducer, section| {
        let lines = Vec::from_iter(section.text.lines());
        let numbering = Numbering::of(section.text);
        reducer.thin(lines.len(), |reducer, kept| {
            let rest = Vec::from_iter(chosen(&lines, kept).copied()).join("\n");
            reducer.offer(&section.replaced(&numbering.restore(rest)))
        });
    });
}

/// Lines that count up, such as `Card 1:`, `Card 2:` and so on: their label, and the first number.
pub(super) struct Numbering<'t>(Option<(&'t str, i64)>);

impl<'t> Numbering<'t> {
    pub fn of(text: &'t str) -> Self {
        let counts_up = |numbering: &Self| {
            let counters = numbering.counters(text);
            let first = numbering.0.map_or(0, |(_, first)| first);
            !counters.is_empty()
                && counters.into_iter().map(|(_, n)| n).zip(first..).all(|(a, b)| a == b)
        };
        let first_line = text.lines().next().unwrap_or_default();
        let first = pieces::numbers(first_line).into_iter().next().filter(|(span, number)| {
            // A bare number that nothing marks as a heading is a value.
            let is_heading = first_line[..span.start].ends_with([' ', '#'])
                && first_line[..span.start].contains(char::is_alphabetic)
                || first_line[span.end..].starts_with(':');
            is_heading && span.end < first_line.len() && (0..=1).contains(number)
        });
        let numbering =
            Self(first.map(|(span, number)| (first_line[..span.start].trim_end(), number)));
        if counts_up(&numbering) { numbering } else { Self(None) }
    }

    pub fn counts_up(&self) -> bool {
        self.0.is_some()
    }

    pub fn counters(&self, text: &str) -> Vec<(Span, i64)> {
        let Some((label, _)) = self.0 else { return Vec::new() };
        let counter = |line: Span| {
            let rest = text[line.clone()].strip_prefix(label)?.trim_start_matches(' ');
            let (start, length) =
                (line.end - rest.len(), rest.find(|c: char| !c.is_ascii_digit())?);
            Some((start..start + length, rest[..length].parse().ok()?))
        };
        pieces::lines(text).into_iter().filter_map(counter).collect()
    }

    /// Closes the gaps that a cut has left. Numbers that were padded to one width keep it.
    fn restore(&self, text: String) -> String {
        let Some((_, first)) = self.0 else { return text };
        let is_padded =
            self.counters(&text).iter().any(|(span, _)| text[..span.start].ends_with("  "));
        let renumber = |((span, _), number): ((Span, i64), i64)| {
            let width = if is_padded { span.len() } else { 0 };
            (span, format!("{number:>width$}"))
        };
        edited(&text, self.counters(&text).into_iter().zip(first..).map(renumber))
    }
}
