//! Learning where a program prints each part's answer, from runs on texts whose answers are known.
//!
//! Every value of the output is a candidate. The part with the better `claim` to one goes first, and the other part is
//! then looked for beside it.

use super::candidate::{Candidate, TELLING, candidates};
use super::claim::{Claim, Field, Ground};
use super::place::{Place, has_ended_well};
use super::sample::Sample;
use super::values::Spelling;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The program has been right there on every text that it got through.
    Certain(Place),
    Likely(Place),
    /// It has never been right there. More texts may show a better place.
    Guessed(Place),
    /// It may print this part, but it is not clear where.
    Unclear,
    /// What it labels as this part does not depend on the input.
    Constant,
    /// Part 2 seems to be no more than the answer to part 1.
    RepeatsPart1,
    Absent,
}

/// Of parts 1 and 2. `meant` is the part that the user or the program's name says it answers.
pub(super) fn find(samples: &[Sample], meant: Option<u8>) -> [Finding; 2] {
    let all = [1, 2].map(|part| candidates(samples, &spellings(samples, part)));
    let field = |part: u8| {
        let is_unreadable = is_always_somewhere(samples, part);
        Field::new(part, &all[usize::from(part) - 1], meant, is_unreadable)
    };
    let fields = [field(1), field(2)];
    let first = better(fields[0].claim(None), fields[1].claim(None), meant);
    fields.map(|field| {
        let beside = first.filter(|first| first.part != field.part);
        let claim = if beside.is_some() { field.claim(beside) } else { first };
        match claim {
            Some(Claim { ground, candidate: Candidate { place, .. }, .. }) => match ground {
                Ground::AlwaysRight => Finding::Certain(place.clone()),
                Ground::Last | Ground::Beside => Finding::Guessed(place.clone()),
                _ => Finding::Likely(place.clone()),
            },
            None if field.is_unreadable => Finding::Unclear,
            None if field.has_constant_label() => Finding::Constant,
            None if beside.is_some_and(|first| field.repeats(first)) => Finding::RepeatsPart1,
            None if beside.is_some_and(|first| field.may_be_beside(first)) => Finding::Unclear,
            None => Finding::Absent,
        }
    })
}

pub(super) fn likeliest_spelling(samples: &[Sample], part: u8) -> Spelling {
    spellings(samples, part).pop().unwrap_or(Spelling::Number(None))
}

/// The likeliest is last.
fn spellings(samples: &[Sample], part: u8) -> Vec<Spelling> {
    let answers = Vec::from_iter(samples.iter().filter_map(|sample| sample.answer(part)));
    let outputs = Vec::from_iter(samples.iter().map(|sample| sample.output.stdout.as_str()));
    Spelling::all(&answers, &outputs)
}

fn better<'c>(
    one: Option<Claim<'c>>,
    two: Option<Claim<'c>>,
    meant: Option<u8>,
) -> Option<Claim<'c>> {
    let (Some(one), Some(two)) = (one, two) else { return one.or(two) };
    let rank = |claim: &Claim| {
        let is_strong = claim.ground >= Ground::MostlyRight;
        let is_meant = meant == Some(claim.part);
        (is_strong.then_some(claim.ground), is_meant, claim.ground, claim.hits())
    };
    let is_nearer = |claim: &Claim| claim.candidate.is_nearer(claim.part);
    Some(if (rank(&two), is_nearer(&two)) > (rank(&one), is_nearer(&one)) { two } else { one })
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
