//! Learning where a program prints a part's answer, from runs on texts whose answers are known.
//!
//! Every value of the output is a candidate. One that is right on some of the texts is the answer. If none ever is,
//! labels and order decide, but only where they leave no doubt: a wrong choice would accuse a right program.

use std::cmp::Reverse;

use super::candidate::{Candidate, TELLING, candidates};
use super::place::{Among, Place, has_ended_well};
use super::sample::{Sample, other_part};
use super::values::Spelling;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The program has been right there on every text that it got through.
    Certain(Place),
    Likely(Place),
    /// It may print this part, but it is not clear where.
    Unclear,
    /// Part 2 seems to be no more than the answer to part 1.
    RepeatsPart1,
    Absent,
}

/// `is_meant` if the user or the program's name says that it answers `part`.
pub(super) fn find(samples: &[Sample], part: u8, is_meant: bool) -> Finding {
    let spellings = spellings(samples, part);
    let streams = spellings.iter().flat_map(|spelling| [(spelling, true), (spelling, false)]);
    let all = Vec::from_iter(
        streams.flat_map(|(spelling, is_stderr)| candidates(samples, spelling, is_stderr)),
    );
    let is_others = |it: &&Candidate| {
        // Where the two answers are close, a wrong one may be the other by chance.
        let is_claimed = is_meant || it.named_part() == Some(part);
        it.hits(other_part(part)) > it.hits(part)
            && (!is_claimed || it.is_mostly_right(other_part(part)))
    };
    let (others, mut own): (Vec<_>, Vec<_>) = all.iter().partition(is_others);
    let is_announced = own.iter().any(|it| it.named_part() == Some(part));
    own.retain(|it| !it.is_constant());
    // On tiny texts, some count on the way to part 1 may well be part 2's answer by chance.
    let of_part_1 = all.iter().filter(|it| it.named_part() == Some(1));
    let last_of_part_1 = of_part_1.map(|it| it.distance_from_end).min().unwrap_or(usize::MAX);
    let leads_to_part_1 =
        |it: &Candidate| it.distance_from_end > last_of_part_1 && it.named_part().is_none();
    own.retain(|it| part == 1 || it.is_always_right(part) || !leads_to_part_1(it));
    let results = own.iter().copied().filter(|it| it.may_be_result(part)).collect();
    let others = others.into_iter().filter(|it| it.is_telling(other_part(part))).collect();
    let is_number = matches!(spellings[..], [Spelling::Number(_), ..]);
    let field = Field { part, is_meant, is_number, own, results, others };

    if let Some(best) = field.by_right_answers() {
        let place = best.place.clone();
        return if best.is_always_right(part) {
            Finding::Certain(place)
        } else {
            Finding::Likely(place)
        };
    }
    let is_unreadable = is_always_somewhere(samples, part);
    let labelled = field.by_label().filter(|_| is_number || !is_unreadable);
    let echo = field.echo_of_part_1();
    let labelled = labelled.or(echo.filter(|it| it.named_part() == Some(2)));
    match labelled.or_else(|| field.by_order().filter(|_| !is_unreadable)) {
        Some(best) => Finding::Likely(best.place.clone()),
        None if is_unreadable || is_announced || field.may_end_in_part_2() => Finding::Unclear,
        None if part == 2 && !field.others.is_empty() && (is_meant || echo.is_some()) => {
            Finding::RepeatsPart1
        }
        None => Finding::Absent,
    }
}

/// The likeliest is last.
pub(super) fn spellings(samples: &[Sample], part: u8) -> Vec<Spelling> {
    let answers = Vec::from_iter(samples.iter().filter_map(|sample| sample.answer(part)));
    let outputs = Vec::from_iter(samples.iter().map(|sample| sample.output.stdout.as_str()));
    Spelling::all(&answers, &outputs)
}

/// The candidates for one part.
struct Field<'c> {
    part: u8,
    is_meant: bool,
    is_number: bool,
    /// Those that follow the input, and are not the other part's.
    own: Vec<&'c Candidate<'c>>,
    /// Those of them that look like a result.
    results: Vec<&'c Candidate<'c>>,
    /// Those that have been the other part's answer.
    others: Vec<&'c Candidate<'c>>,
}

impl<'c> Field<'c> {
    fn by_right_answers(&self) -> Option<&'c Candidate<'c>> {
        let part = self.part;
        let has_label = self.results.iter().any(|it| it.named_part() == Some(part));
        let is_credible = |it: &&Candidate| {
            // Some count among the debugging lines may equal the answer on small texts.
            let is_prominent = it.named_part() == Some(part)
                || (!has_label
                    && it.is_of_whole_run()
                    && (it.says_total() || it.followers(&self.results) < 2));
            let is_overruled = self.results.iter().any(|later| later.overrules(it));
            it.is_telling(part) && !is_overruled && (is_prominent || it.is_always_right(part))
        };
        self.own.iter().copied().filter(is_credible).max_by_key(|it| {
            let is_named = it.named_part() == Some(part);
            let is_labelled = it.place.among != Among::Lines;
            (it.hits(part), is_named, !it.is_trace, is_labelled, Reverse(it.distance_from_end))
        })
    }

    fn by_label(&self) -> Option<&'c Candidate<'c>> {
        let named = self.nearest(|it| it.named_part() == Some(self.part));
        named.or_else(|| self.nearest(|it| it.says_answer() && it.is_near(self.part)))
    }

    fn by_order(&self) -> Option<&'c Candidate<'c>> {
        let has_other = !self.others.is_empty();
        // Whoever has part 2 right has had part 1 right too, so what comes before it is something else.
        if !self.is_number || (has_other && self.part == 1 && !self.is_meant) {
            return None;
        }
        let is_last = |it: &Candidate| it.followers(&self.results) < if has_other { 1 } else { 2 };
        let is_alone = self.results.iter().all(|it| it.followers(&self.results) == 0);
        let is_only_value = |it: &Candidate| is_alone && !has_other && it.is_mostly_near(self.part);
        self.nearest(|it| is_last(it) && it.is_near(self.part))
            .or_else(|| self.nearest(|it| is_only_value(it) && !it.is_near(other_part(self.part))))
            .or_else(|| self.nearest(|it| is_alone && (self.is_meant || self.follows_part_1(it))))
            .or_else(|| self.nearest(|it| self.is_meant && is_last(it) && it.says_total()))
    }

    /// A second place with part 1's answer, where one would look for part 2's.
    fn echo_of_part_1(&self) -> Option<&'c Candidate<'c>> {
        let places = || self.others.iter().copied().filter(|it| self.part == 2 && !it.is_trace);
        places().find(|echo| {
            let mut earlier = places().filter(|it| echo.comes_after(it));
            earlier.any(|it| echo.named_part() == Some(2) || echo.is_like(it))
        })
    }

    fn may_end_in_part_2(&self) -> bool {
        let mut last = self.results.iter().filter(|it| it.followers(&self.results) == 0);
        self.part == 2
            && !self.others.is_empty()
            && last.any(|it| it.says_answer() || self.follows_part_1(it))
    }

    /// Whether it is printed after part 1's answer, and in the same way.
    fn follows_part_1(&self, candidate: &Candidate) -> bool {
        let mut earlier =
            self.others.iter().filter(|it| it.distance_from_end > candidate.distance_from_end);
        self.part == 2 && earlier.any(|it| it.is_like(candidate))
    }

    /// Of the results that pass the test, the one that is least far from the right answer.
    fn nearest(&self, test: impl Fn(&Candidate<'c>) -> bool) -> Option<&'c Candidate<'c>> {
        let passed = self.results.iter().copied().rev().filter(|it| test(it));
        passed.min_by(|a, b| a.error(self.part).total_cmp(&b.error(self.part)))
    }
}

/// Whether the program does print the right answer each time, though in no place or form that we can read.
fn is_always_somewhere(samples: &[Sample], part: u8) -> bool {
    let squeezed = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_alphanumeric));
    let shown = Vec::from_iter(samples.iter().filter(|it| has_ended_well(&it.output)).filter_map(
        |sample| {
            let answer = squeezed(sample.answer(part)?);
            (answer.len() >= TELLING)
                .then(|| ending(&squeezed(&sample.output.stdout)).contains(&answer))
        },
    ));
    !shown.is_empty() && !shown.contains(&false)
}

/// A flood of numbers has any answer somewhere.
fn ending(ascii: &str) -> &str {
    &ascii[ascii.len().saturating_sub(200)..]
}

#[cfg(test)]
mod tests;
