//! A clause in the middle of a sentence, which only some samples have.

use std::collections::BTreeSet;

use super::record::{MAX_SENTENCE, are_alike};
use super::token::{Kind, Sample, Token};

/// What every sample has before and after the clause, and the clause of those that have one.
pub(super) struct Sentences<'a> {
    pub heads: Vec<Sample<'a>>,
    pub clauses: Vec<Sample<'a>>,
    pub tails: Vec<Sample<'a>>,
}

/// The clause stands just before fixed words, with a blank on each side.
pub(super) fn find<'a>(samples: &[Sample<'a>]) -> Option<Sentences<'a>> {
    let bare = *samples.iter().min_by_key(|sample| sample.len())?;
    if bare.len() > MAX_SENTENCE {
        return None;
    }
    let is_label_before_tail = |at: usize| {
        let from_end = bare.len() - at;
        bare[at - 1].kind == Kind::Blank
            && bare[at].kind == Kind::Word
            && samples.iter().all(|sample| sample[sample.len() - from_end] == bare[at])
    };
    (1..bare.len()).filter(|&at| is_label_before_tail(at)).find_map(|at| cut(samples, bare, at))
}

/// The samples with a clause where `bare`, which has none, has its token `at`.
fn cut<'a>(samples: &[Sample<'a>], bare: Sample<'a>, at: usize) -> Option<Sentences<'a>> {
    let mut sentences = Sentences { heads: Vec::new(), clauses: Vec::new(), tails: Vec::new() };
    for sample in samples {
        let (head, rest) = sample.split_at(at);
        let (middle, tail) = rest.split_at(sample.len() - bare.len());
        match middle {
            [] => {}
            [clause @ .., Token { kind: Kind::Blank, .. }] if !clause.is_empty() => {
                sentences.clauses.push(clause)
            }
            _ => return None,
        }
        sentences.heads.push(head);
        sentences.tails.push(tail);
    }
    let Sentences { heads, clauses, tails } = &sentences;
    let opening = clauses.first()?[0];
    // Its opening has to tell a clause from the tail, and from more items of a list.
    let has_label = opening.kind == Kind::Word
        && clauses.len() > 1
        && !bare[at].text.starts_with(opening.text)
        && are_alike(clauses)
        && !has_own_keyword(samples, bare);
    let is_marked =
        clauses.iter().all(|clause| clause[0] == opening && (has_label || is_bracketed(clause)));
    (is_marked && are_alike(heads) && are_alike(tails)).then_some(sentences)
}

/// Whether the samples longer than `bare` all open with a word that it lacks, and so are another sentence.
fn has_own_keyword(samples: &[Sample], bare: Sample) -> bool {
    let longer = samples.iter().filter(|sample| sample.len() > bare.len());
    let openings = BTreeSet::from_iter(longer.map(|sample| sample[0]));
    openings.len() == 1 && !openings.contains(&bare[0])
}

fn is_bracketed(clause: Sample) -> bool {
    matches!(clause, [first, _, .., last] if matches!((first.text, last.text), ("(", ")") | ("[", "]")))
}
