//! Samples that have the same tokens in the same places, or one of a few such forms.

use std::collections::{BTreeMap, BTreeSet};

use super::column;
use super::shape::{Fit, Leaf, Piece, Template};
use super::token::{Kind, Sample, Token};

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
    Some(vec![Piece::OneOf(forms.values().map(|samples| form(samples)).collect::<Option<_>>()?)])
}

/// A form has few samples, so a very short word that they share is a name more likely than a label.
fn form(samples: &[Sample]) -> Option<Template> {
    let longest_name = if samples.len() == 1 { 2 } else { 1 };
    let column = |at: usize| {
        let column = Vec::from_iter(samples.iter().map(|sample| sample[at]));
        let is_label = samples[0].get(at + 1).is_some_and(|next| next.text.starts_with('='));
        let is_short = column[0].kind == Kind::Word && column[0].text.len() <= longest_name;
        match column::pieces(&column, Fit::Strict)? {
            pieces if is_short && !is_label && matches!(pieces[..], [Piece::Text(_)]) => {
                Some(vec![Piece::Hole(if column[0].text.len() == 1 {
                    Leaf::Char
                } else {
                    Leaf::Word
                })])
            }
            pieces => Some(pieces),
        }
    };
    let columns: Vec<Template> = (0..samples[0].len()).map(column).collect::<Option<_>>()?;
    Some(columns.into_iter().flatten().collect())
}

/// Lines of a program: a keyword and its operands, of which some are a number here and a name there.
pub(super) fn instructions(samples: &[Sample]) -> Option<Template> {
    let mut operands = BTreeSet::new();
    for sample in samples {
        let is_plain = sample.iter().all(|token| token.kind != Kind::Mark);
        let ends_in_value = sample.last().is_some_and(|token| token.is_value());
        (is_plain && ends_in_value && sample[0].kind == Kind::Word).then_some(())?;
        operands
            .extend(sample.iter().enumerate().map(|(at, token)| (sample[0].text, at, token.kind)));
    }
    let keywords = BTreeSet::from_iter(samples.iter().map(|sample| sample[0].text));
    let is_mixed = |&(keyword, at, kind): &(&str, usize, Kind)| {
        kind == Kind::Number && operands.contains(&(keyword, at, Kind::Word))
    };
    let is_short = samples.iter().all(|sample| sample.len() < 2 * MAX_FIELDS);
    (is_short && keywords.len() <= MAX_FORMS && operands.iter().any(is_mixed)).then(|| {
        let operands =
            Piece::List { item: vec![Piece::NumberOr(Leaf::Word)], separator: " ".to_owned() };
        vec![Piece::Hole(Leaf::Word), Piece::Text(" ".to_owned()), operands]
    })
}

/// Samples that differ in how often their last few tokens come again, with no separator.
pub(super) fn repeats(samples: &[Sample]) -> Option<Template> {
    let lengths = Vec::from_iter(BTreeSet::from_iter(samples.iter().map(|sample| sample.len())));
    let [shortest, next, _, ..] = lengths[..] else { return None };
    let period = next - shortest;
    let head = (shortest - 1) % period + 1;
    let heads = Vec::from_iter(samples.iter().map(|sample| &sample[..head]));
    let items = Vec::from_iter(samples.iter().flat_map(|sample| sample[head..].chunks(period)));
    // Only a mark tells where an item starts.
    (items[0][0].kind == Kind::Mark && are_alike(&heads) && are_alike(&items)).then_some(())?;
    let item = columns(&items, Fit::Strict).filter(|item| matches!(item[0], Piece::Text(_)))?;
    let mut template = columns(&heads, Fit::Strict)?;
    template.push(Piece::List { item, separator: String::new() });
    Some(template)
}

/// A piece with half a pair of brackets was cut out of something nested.
fn is_balanced(sample: Sample) -> bool {
    let count =
        |brackets: &str| sample.iter().filter(|token| brackets.contains(token.text)).count();
    count("([{") == count(")]}")
}
