//! Learning where a program prints each part's answer, from runs on texts whose answers are known.
//!
//! Every value of the output is a candidate. The part with the better `claim` to one goes first, and the other part is
//! then looked for beside it.

use super::candidate::{Candidate, candidates};
use super::claim::{Claim, Field, Ground};
use super::place::Place;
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

impl Finding {
    pub fn has_place(&self) -> bool {
        matches!(self, Self::Certain(_) | Self::Likely(_) | Self::Guessed(_))
    }
}

/// Of parts 1 and 2. `meant` is the part that the user or the program's name says it answers.
pub(super) fn find(samples: &[Sample], meant: Option<u8>) -> [Finding; 2] {
    let spellings = [1, 2].map(|part| spellings(samples, part));
    let of_part_1 = candidates(samples, &spellings[0]);
    // Most puzzles have two numbers for answers, and a flood of output is dear to look through.
    let of_part_2 = match spellings[0] == spellings[1] {
        true => &of_part_1,
        false => &candidates(samples, &spellings[1]),
    };
    let fields =
        [Field::new(1, &of_part_1, samples, meant), Field::new(2, of_part_2, samples, meant)];
    let [one, two] = &fields;
    let first = better(
        one.claim(None).filter(|&claim| !two.may_explain(claim)),
        two.claim(None).filter(|&claim| !one.may_explain(claim)),
        meant,
    );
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

#[cfg(test)]
mod tests;
