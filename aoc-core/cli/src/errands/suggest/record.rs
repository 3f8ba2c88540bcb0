//! Samples that have the same tokens in the same places, or one of a few such forms.

use std::collections::BTreeMap;

use super::column;
use super::shape::{Fit, Piece, Template};
use super::token::{Sample, Token};

/// More values than this in a row, with no words to tell them apart, are a list even if every line has as many.
const MAX_FIELDS: usize = 4;
/// In tokens.
pub(super) const MAX_SENTENCE: usize = 100;
const MAX_FORMS: usize = 14;

pub(super) fn are_alike(samples: &[Sample]) -> bool {
    let first = samples[0];
    samples.iter().all(|sample| {
        sample.len() == first.len() && sample.iter().zip(first).all(|(a, b)| a.is_like(*b))
    })
}

/// Whether samples that are alike have fields rather than items: they are short, or have words that never change.
pub(super) fn is_record(samples: &[Sample]) -> bool {
    let first = samples[0];
    let is_label = |at: usize| {
        let is_alone = samples.len() == 1 && first.get(at + 1).is_some_and(|next| next.text == ",");
        first[at].text.starts_with(char::is_alphabetic)
            && !first[at].text.contains(char::is_numeric)
            && !is_alone
            && samples.iter().all(|sample| sample[at] == first[at])
    };
    let values = first.iter().filter(|token| token.is_value()).count();
    let fields = if samples.len() == 1 { 2 } else { MAX_FIELDS };
    let labels = (0..first.len()).filter(|&at| is_label(at)).count();
    first.len() <= MAX_SENTENCE
        && ((values <= fields && first.len() <= 4 * MAX_FIELDS)
            || (labels > 0 && values <= 4 * labels))
}

pub(super) fn columns(samples: &[Sample], fit: Fit) -> Option<Template> {
    let column =
        |at| column::pieces(&Vec::from_iter(samples.iter().map(|sample: &Sample| sample[at])), fit);
    Some(
        (0..samples[0].len())
            .map(column)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect(),
    )
}

/// Samples of a few fixed forms, told apart by their punctuation, and by their first word if that is a keyword.
pub(super) fn forms(samples: &[Sample]) -> Option<Template> {
    let group = |by_keyword: bool| {
        let mut forms: BTreeMap<Vec<Token>, Vec<Sample>> = BTreeMap::new();
        for &sample in samples {
            let is_keyword =
                |at: usize| by_keyword && at == 0 && !sample[at].text.contains(char::is_numeric);
            let outline = sample.iter().enumerate().map(|(at, &token)| {
                if token.is_value() && !is_keyword(at) {
                    Token { text: "", ..token }
                } else {
                    token
                }
            });
            forms.entry(outline.collect()).or_default().push(sample);
            if forms.len() > MAX_FORMS || sample.len() > MAX_SENTENCE || !is_balanced(sample) {
                return None;
            }
        }
        // Forms that hardly repeat have only been copied out.
        (forms.len() > 1 && 2 * forms.len() <= samples.len()).then_some(forms)
    };
    // Numbers sort before words, so where both would match, the number wins the tie.
    let forms = group(true).or_else(|| group(false))?;
    let alternative = |samples: &Vec<Sample>| columns(samples, Fit::Strict);
    Some(vec![Piece::OneOf(forms.values().map(alternative).collect::<Option<_>>()?)])
}

/// A piece with half a pair of brackets was cut out of something nested.
fn is_balanced(sample: Sample) -> bool {
    let count =
        |brackets: &str| sample.iter().filter(|token| brackets.contains(token.text)).count();
    count("([{") == count(")]}")
}
