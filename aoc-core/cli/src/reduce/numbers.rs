//! Making numbers smaller: all at once in ways that keep their order, and then one by one.

use std::collections::BTreeMap;

use super::lines::Numbering;
use super::pieces::{self, Span, edited};
use super::runs::TINY;
use super::{FINEST, Reducer};

struct Number {
    span: Span,
    value: i64,
    /// How many numbers come before it in its line.
    column: usize,
}

pub(super) fn lower(reducer: &mut Reducer) {
    // All numbers, then the x, y and z of pairs and triples, and then each column of a table.
    for (period, phase) in
        [1, 2, 3, 6].into_iter().flat_map(|period| (0..period).map(move |phase| (period, phase)))
    {
        if period == 1 || reducer.grain > 4 {
            while lower_together(reducer, |_, number| number.column % period == phase) {}
        }
    }
    let count = numbers(&reducer.best).len();
    if count > reducer.grain / 4 {
        return;
    }
    for place in 0..count {
        if reducer.is_stopped {
            return;
        }
        if reducer.best.len() <= TINY {
            while lower_together(reducer, |other, _| (place..place + 2).contains(&other)) {}
        }
        while lower_one(reducer, place) {}
    }
}

fn numbers(text: &str) -> Vec<Number> {
    let counters = Numbering::of(text).counters(text);
    let is_counter =
        |span: &Span| counters.binary_search_by_key(&span.start, |(at, _)| at.start).is_ok();
    let mut numbers: Vec<Number> = Vec::new();
    for (span, value) in pieces::numbers(text).into_iter().filter(|(span, _)| !is_counter(span)) {
        let before = numbers.last().filter(|last| !text[last.span.end..span.start].contains('\n'));
        numbers.push(Number { span, value, column: before.map_or(0, |last| last.column + 1) });
    }
    numbers
}

fn lower_together(reducer: &mut Reducer, is_chosen: impl Fn(usize, &Number) -> bool) -> bool {
    let text = reducer.best.clone();
    let numbers = numbers(&text).into_iter().enumerate();
    let numbers = Vec::from_iter(
        numbers.filter(|(place, number)| is_chosen(*place, number)).map(|(_, number)| number),
    );
    let mut ranks = BTreeMap::from_iter(numbers.iter().map(|number| (number.value, (0, 0))));
    let Some(&least) = ranks.keys().next().filter(|_| numbers.len() > 1) else { return false };
    // The second rank also keeps which numbers are neighbours.
    let (mut previous, mut spaced) = (least, 1);
    for (rank, (&value, ranks)) in (1..).zip(&mut ranks) {
        spaced += (value - previous).min(2);
        (*ranks, previous) = ((rank, spaced), value);
    }
    let changes: [&dyn Fn(i64) -> i64; 7] = [
        &|value| ranks[&value].0,
        &|value| ranks[&value].1,
        &|value| value / 1_000_000,
        &|value| value / 1000,
        &|value| value / 10,
        &|value| value - least + 1,
        &|value| value % 100,
    ];
    let texts = changes.into_iter().map(|change| {
        edited(
            &text,
            numbers.iter().map(|number| (number.span.clone(), change(number.value).to_string())),
        )
    });
    reducer.offer_until_taken(texts.filter(|new| new.len() < text.len()))
}

/// With its equals, as they may name one thing, and else alone.
fn lower_one(reducer: &mut Reducer, place: usize) -> bool {
    let text = reducer.best.clone();
    let numbers = numbers(&text);
    let Some(number) = numbers.get(place) else { return false };
    let equals = Vec::from_iter(numbers.iter().filter(|other| other.value == number.value));
    let is_first = equals.len() > 1 && equals[0].span == number.span;
    let groups = is_first.then_some(equals).into_iter().chain([vec![number]]);
    let is_thorough = reducer.grain == FINEST && text.len() <= TINY;
    let values = simpler(number.value, is_thorough);
    reducer.offer_until_taken(groups.flat_map(|group| {
        let with = |value: &i64| {
            edited(&text, group.iter().map(|one| (one.span.clone(), value.to_string())))
        };
        Vec::from_iter(values.iter().map(with))
    }))
}

/// Numbers that are shorter or rounder, the simplest first.
fn simpler(value: i64, is_thorough: bool) -> Vec<i64> {
    let size = value.abs();
    let digits = size.checked_ilog10().unwrap_or(0);
    let unit = 10_i64.pow(digits);
    let mut sizes = vec![1, size / 10_i64.pow(digits.div_ceil(2)), size / 10, size % unit];
    if is_thorough && digits > 0 {
        sizes.extend([0, 2, 3, 5, unit - 1, unit, size / unit * unit, size / 2]);
    }
    sizes.retain(|&new| new < size && (new > 0 || is_thorough && digits > 0));
    sizes.sort_unstable();
    sizes.dedup();
    let unsigned = if value < 0 { vec![1, size] } else { Vec::new() };
    unsigned.into_iter().chain(sizes.into_iter().map(|size| size * value.signum())).collect()
}
