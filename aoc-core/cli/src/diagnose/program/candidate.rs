//! Every place in a program's output that could hold an answer, and what speaks for it.

use std::collections::{BTreeMap, BTreeSet};

use super::place::{Among, Place, has_ended_well, stream};
use super::sample::{Sample, other_part};
use super::values::{Spelling, Value, named_part};

/// A label that comes more often than this belongs to a trace.
const MOST_REPEATS: usize = 8;
/// Answers with fewer characters than this between them may have been printed by chance.
pub(super) const TELLING: usize = 3;
/// A value is near an answer if it is less than this many times too large or too small.
const NEAR: f64 = 2.0;

/// A place, with what each sample has there.
pub(super) struct Candidate<'s> {
    pub place: Place,
    values: Vec<(&'s Sample, Option<String>)>,
    /// Whether its label comes again and again.
    pub is_trace: bool,
    /// How many values are printed after it.
    pub distance_from_end: usize,
}

/// One sample's values on one stream, by their labels, each with its distance from the end.
type ByLabel<'v> = BTreeMap<&'v str, Vec<(usize, &'v str)>>;

pub(super) fn candidates<'s>(
    samples: &'s [Sample],
    spelling: &Spelling,
    is_on_stderr: bool,
) -> Vec<Candidate<'s>> {
    let read = |sample: &Sample| spelling.values(stream(&sample.output, is_on_stderr));
    let values = Vec::from_iter(samples.iter().map(read));
    let outputs = Vec::from_iter(samples.iter().zip(values.iter().map(|values| by_label(values))));
    let labels = BTreeSet::from_iter(outputs.iter().flat_map(|(_, output)| output.keys().copied()));

    let mut candidates = Vec::new();
    for label in labels {
        let uses = outputs.iter().filter_map(|(sample, output)| {
            Some((has_ended_well(&sample.output), output.get(label)?))
        });
        let Some((_, fullest)) =
            uses.clone().max_by_key(|(has_ended, uses)| (*has_ended, uses.len()))
        else {
            continue;
        };
        let is_trace = fullest.len() > MOST_REPEATS
            || uses.clone().any(|(has_ended, uses)| has_ended && uses.len() != fullest.len());
        let positions = match (is_trace, has_words(label)) {
            (false, _) => Vec::from_iter(1..=fullest.len().cast_signed()),
            (true, true) => vec![-1],
            // Answers without a label may stand before or after a trace without one.
            (true, false) => vec![1, -3, -2, -1],
        };
        for position in positions {
            let among = Among::Labelled(label.to_owned());
            let place = Place { spelling: spelling.clone(), is_on_stderr, among, position };
            let Some(&(distance_from_end, _)) = place.nth(fullest) else { continue };
            let value = |output: &ByLabel| Some(place.nth(output.get(label)?)?.1.to_owned());
            let values = outputs.iter().map(|(sample, output)| (*sample, value(output))).collect();
            candidates.push(Candidate { place, values, is_trace, distance_from_end });
        }
    }
    if !is_on_stderr {
        // For an answer whose label changes with the input.
        let place = Place::on_line(-1, spelling.clone());
        let pick = |(sample, values): (&'s Sample, &Vec<Value>)| {
            (sample, place.pick(values, &sample.output.stdout))
        };
        let values = samples.iter().zip(&values).map(pick).collect();
        candidates.push(Candidate { place, values, is_trace: true, distance_from_end: 0 });
    }
    candidates
}

fn by_label(values: &[Value]) -> ByLabel<'_> {
    let mut by_label = ByLabel::new();
    for (value, distance) in values.iter().zip((0..values.len()).rev()) {
        by_label.entry(&value.label).or_default().push((distance, &value.text));
    }
    by_label
}

fn has_words(label: &str) -> bool {
    label.contains(char::is_alphabetic)
}

impl Candidate<'_> {
    fn label(&self) -> &str {
        if let Among::Labelled(label) = &self.place.among { label } else { "" }
    }

    pub fn named_part(&self) -> Option<u8> {
        named_part(self.label())
    }

    fn label_has(&self, words: &[&str]) -> bool {
        let label = self.label().to_lowercase();
        words.iter().any(|word| label.contains(word))
    }

    pub fn says_answer(&self) -> bool {
        self.named_part().is_some() || self.label_has(&["answer", "result", "solution"])
    }

    pub fn says_total(&self) -> bool {
        self.says_answer() || self.label_has(&["total", "sum", "score", "output"])
    }

    fn right_answers(&self, part: u8) -> BTreeSet<&str> {
        let right = self
            .values
            .iter()
            .filter(|(sample, value)| value.as_deref() == sample.telling_answer(part));
        right.filter_map(|(_, value)| value.as_deref()).collect()
    }

    /// A long answer counts for more, as it is less likely to be there by chance.
    pub fn hits(&self, part: u8) -> usize {
        self.right_answers(part).iter().map(|answer| answer.len()).sum()
    }

    pub fn is_telling(&self, part: u8) -> bool {
        self.hits(part) >= TELLING
    }

    pub fn is_mostly_right(&self, part: u8) -> bool {
        let answers = BTreeSet::from_iter(
            self.values.iter().filter_map(|(sample, _)| sample.telling_answer(part)),
        );
        2 * self.right_answers(part).len() > answers.len()
    }

    pub fn is_always_right(&self, part: u8) -> bool {
        self.values.iter().all(|(sample, value)| match (value, sample.answer(part)) {
            (_, None) => true,
            (Some(value), Some(right)) => value == right,
            (None, Some(_)) => !has_ended_well(&sample.output),
        })
    }

    /// If not, the real answer may have been yet to come.
    pub fn is_of_whole_run(&self) -> bool {
        self.values.iter().any(|(sample, value)| value.is_some() && has_ended_well(&sample.output))
    }

    /// A constant is no answer, even if it is the right one.
    pub fn is_constant(&self) -> bool {
        let seen = self
            .values
            .iter()
            .filter(|(sample, value)| value.is_some() || sample.output.status.is_some());
        let values = BTreeSet::from_iter(seen.clone().map(|(_, value)| value));
        let files = BTreeSet::from_iter(seen.map(|(sample, _)| &sample.file));
        values.len() == 1 && files.len() > 1
    }

    /// Whether it could be taken for the part's answer without ever having been right.
    pub fn may_be_result(&self, part: u8) -> bool {
        let is_steady = self.values.iter().all(|(a, first)| {
            self.values.iter().all(|(b, second)| a.file != b.file || first == second)
        });
        let distinct =
            BTreeSet::from_iter(self.values.iter().filter_map(|(_, value)| value.as_deref()));
        let is_always_there = self
            .values
            .iter()
            .all(|(sample, value)| value.is_some() || !has_ended_well(&sample.output));
        let is_of_trace = self.is_trace
            && (self.place.position != -1
                || self.place.among == Among::Lines
                || self.distance_from_end > 0);
        is_steady
            && is_always_there
            && (self.is_of_whole_run() || self.named_part() == Some(part))
            && (distinct.len() > 1 || self.named_part() == Some(part))
            && !distinct.iter().all(|value| value.contains('.'))
            && !is_of_trace
            && !self.place.is_on_stderr
            && !self.label_has(&["time", "took", "elapsed", "duration"])
            && self.named_part() != Some(other_part(part))
    }

    pub fn comes_after(&self, other: &Self) -> bool {
        self.place.spelling == other.place.spelling
            && self.distance_from_end < other.distance_from_end
    }

    /// How many of `results` are printed later.
    pub fn followers(&self, results: &[&Self]) -> usize {
        results.iter().filter(|it| it.comes_after(self)).count()
    }

    /// A running total does not count if the program goes on to print a result.
    pub fn overrules(&self, earlier: &Self) -> bool {
        let is_labelled = has_words(earlier.label());
        earlier.is_trace
            && !self.is_trace
            && self.distance_from_end < earlier.distance_from_end
            && (is_labelled || self.says_answer())
    }

    /// Whether both have one label, or none in words, as in a tuple.
    pub fn is_like(&self, other: &Self) -> bool {
        self.label() == other.label() || !(has_words(self.label()) || has_words(other.label()))
    }

    /// Whether it has the size of this part's answer, more than of the other's.
    pub fn is_near(&self, part: u8) -> bool {
        self.error(part) < NEAR && self.error(part) < self.error(other_part(part))
    }

    /// A mistake that grows with the input leaves the answers to small texts near.
    pub fn is_mostly_near(&self, part: u8) -> bool {
        let median = |part: u8| {
            let mut factors = Vec::from_iter(self.errors(part).map(|(_, factor)| factor));
            factors.sort_by(f64::total_cmp);
            factors.get(factors.len() / 2).copied().unwrap_or(f64::INFINITY)
        };
        median(part) < NEAR && median(part) < median(other_part(part))
    }

    /// On the longest text that has a number here.
    pub fn error(&self, part: u8) -> f64 {
        self.errors(part)
            .max_by_key(|&(length, _)| length)
            .map_or(f64::INFINITY, |(_, factor)| factor)
    }

    /// The length of each text, and how many times too large or too small the value is for it.
    fn errors(&self, part: u8) -> impl Iterator<Item = (usize, f64)> {
        self.values.iter().filter_map(move |(sample, value)| {
            let printed: f64 = value.as_deref()?.parse().ok()?;
            let ratio = printed / sample.answer(part)?.parse::<f64>().ok()?;
            Some((
                sample.file.len(),
                if ratio > 0.0 { ratio.max(1.0 / ratio) } else { f64::INFINITY },
            ))
        })
    }
}
