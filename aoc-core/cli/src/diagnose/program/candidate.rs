//! Every place in a program's output that could hold an answer, and what speaks for it.

use std::collections::{BTreeMap, BTreeSet};

use super::place::{Among, Place, has_ended_well, stream};
use super::sample::{Sample, TELLING, other_part};
use super::values::{Spelling, Value, named_part};

/// A label that comes more often than this belongs to a trace.
const MOST_REPEATS: usize = 8;
/// A value is near an answer if it is less than this many times too large or too small.
const NEAR: f64 = 2.0;

/// A value with fewer than this after it is at the end of the output.
const AT_THE_END: usize = 6;
/// Where an answer is looked for if its label changes with the input.
const LINES: [isize; 4] = [-1, -2, 1, 2];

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

/// In the one of the `spellings` that finds the most right answers, or else in the last.
pub(super) fn candidates<'s>(samples: &'s [Sample], spellings: &[Spelling]) -> Vec<Candidate<'s>> {
    let spelt = spellings.iter().map(|spelling| {
        let streams = [true, false].into_iter();
        Vec::from_iter(streams.flat_map(|is_on_stderr| on_stream(samples, spelling, is_on_stderr)))
    });
    let most_hits = |all: &[Candidate], part: u8| all.iter().map(|it| it.hits(part)).max();
    spelt
        .max_by_key(|all| [1, 2].iter().filter_map(|&part| most_hits(all, part)).sum::<usize>())
        .unwrap_or_default()
}

fn on_stream<'s>(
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
    for line in LINES.into_iter().filter(|_| !is_on_stderr) {
        let on_line = Candidate::on_line(Place::on_line(line, spelling.clone()), samples, &values);
        if candidates.iter().all(|labelled| !labelled.has_values_of(&on_line)) {
            candidates.push(on_line);
        }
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

impl<'s> Candidate<'s> {
    /// `printed` has the values of each sample.
    fn on_line(place: Place, samples: &'s [Sample], printed: &[Vec<Value>]) -> Self {
        let mut values = Vec::new();
        let mut distance_from_end = 0;
        for (sample, printed) in samples.iter().zip(printed) {
            let text = place.pick(printed, &sample.output.stdout);
            let distance = printed.iter().rev().position(|it| Some(&it.text) == text.as_ref());
            distance_from_end = distance_from_end.max(distance.unwrap_or(0));
            values.push((sample, distance.and(text)));
        }
        Self { is_trace: place.position != -1, place, values, distance_from_end }
    }

    fn has_values_of(&self, other: &Self) -> bool {
        let mut pairs = self.values.iter().zip(&other.values);
        pairs.all(|((sample, a), (_, b))| a == b || !has_ended_well(&sample.output))
    }

    /// Whether both have the same value wherever both have one.
    pub fn is_twin_of(&self, other: &Candidate) -> bool {
        let pairs = self.values.iter().zip(&other.values);
        let mut both = pairs.filter_map(|((_, a), (_, b))| a.as_ref().zip(b.as_ref())).peekable();
        both.peek().is_some() && both.all(|(a, b)| a == b)
    }

    pub fn is_apart_from(&self, other: &Candidate) -> bool {
        self.comes_after(other) || other.comes_after(self)
    }

    fn label(&self) -> &str {
        if let Among::Labelled(label) = &self.place.among { label } else { "" }
    }

    /// Whether nothing stands before it on its line.
    pub fn is_bare(&self) -> bool {
        self.place.among == Among::Labelled(String::new())
    }

    pub fn is_number(&self) -> bool {
        matches!(self.place.spelling, Spelling::Number(_))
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

    /// A flood of numbers may have that answer by chance, so the place must be a usual one, or at the end.
    pub fn is_right_at_full_size(&self, part: u8) -> bool {
        let longest = self.values.iter().map(|(sample, _)| sample.file.len()).max().unwrap_or(0);
        let is_right = self.values.iter().any(|(sample, value)| {
            let answer = sample.telling_answer(part).filter(|answer| answer.len() >= TELLING);
            2 * sample.file.len() >= longest && answer.is_some() && answer == value.as_deref()
        });
        is_right && (self.is_usually_there() || self.distance_from_end < AT_THE_END)
    }

    /// Only runs that came to their end count, as the real answer may have been yet to come in the others.
    pub fn is_usually_there(&self) -> bool {
        let whole_runs = || self.values.iter().filter(|(sample, _)| has_ended_well(&sample.output));
        2 * whole_runs().filter(|(_, value)| value.is_some()).count() > whole_runs().count()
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

    pub fn counts_lines(&self) -> bool {
        self.values.iter().all(|(sample, value)| {
            value.as_ref().is_none_or(|value| value.parse() == Ok(sample.file.lines().count()))
        })
    }

    pub fn is_always_zero(&self) -> bool {
        self.is_usually_there()
            && self.values.iter().filter_map(|(_, value)| value.as_deref()).all(|it| it == "0")
    }

    /// Whether it could be taken for an answer without ever having been right.
    pub fn may_be_result(&self) -> bool {
        let is_steady = self.values.iter().all(|(a, first)| {
            self.values.iter().all(|(b, second)| a.file != b.file || first == second)
        });
        let distinct =
            BTreeSet::from_iter(self.values.iter().filter_map(|(_, value)| value.as_deref()));
        let is_last = self.place.position == -1 && self.distance_from_end == 0;
        let never_ends = self.values.iter().all(|(sample, _)| !has_ended_well(&sample.output));
        let follows_input = match self.named_part() {
            Some(_) => !self.is_constant() && (self.is_usually_there() || never_ends),
            None => distinct.len() > 1 && self.is_usually_there(),
        };
        is_steady
            && follows_input
            && (is_last || !self.is_trace)
            && !distinct.iter().all(|value| value.contains('.'))
            && !self.label_has(&["time", "took", "elapsed", "duration"])
    }

    pub fn comes_after(&self, other: &Candidate) -> bool {
        self.is_number() == other.is_number()
            && self.place.is_on_stderr == other.place.is_on_stderr
            && self.distance_from_end < other.distance_from_end
    }

    /// How many of `results` are printed later.
    pub fn followers(&self, results: &[&Candidate]) -> usize {
        results.iter().filter(|it| it.comes_after(self)).count()
    }

    /// A running total does not count if the program goes on to print a result.
    pub fn overrules(&self, earlier: &Candidate) -> bool {
        let is_labelled = has_words(earlier.label());
        earlier.is_trace
            && !self.is_trace
            && self.distance_from_end < earlier.distance_from_end
            && (is_labelled || self.says_answer())
    }

    /// Whether both have one label, or none in words, as in a tuple.
    pub fn is_like(&self, other: &Candidate) -> bool {
        self.label() == other.label() || !(has_words(self.label()) || has_words(other.label()))
    }

    /// Whether both labels have the same first word.
    pub fn starts_like(&self, other: &Candidate) -> bool {
        self.label().split(' ').next() == other.label().split(' ').next()
    }

    /// Whether it has the size of this part's answer, more than of the other's.
    pub fn is_near(&self, part: u8) -> bool {
        self.error(part) < NEAR && self.is_nearer(part)
    }

    pub fn is_nearer(&self, part: u8) -> bool {
        self.error(part) < self.error(other_part(part))
    }

    /// How many times too large or too small it is, on the middle one of the longer texts.
    pub fn error(&self, part: u8) -> f64 {
        let mut errors = Vec::from_iter(self.values.iter().filter_map(|(sample, value)| {
            Some((sample.file.len(), error(value.as_deref()?, sample.answer(part)?)))
        }));
        let longest = errors.iter().map(|&(length, _)| length).max().unwrap_or(0);
        errors.retain(|&(length, _)| 2 * length >= longest);
        errors.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        errors.get(errors.len() / 2).map_or(f64::INFINITY, |&(_, error)| error)
    }
}

/// 1 if `value` is right. A word of the right length is near if any of its letters is.
fn error(value: &str, right: &str) -> f64 {
    if let (Ok(value), Ok(right)) = (value.parse::<f64>(), right.parse::<f64>()) {
        let ratio = value / right;
        return if ratio > 0.0 { ratio.max(1.0 / ratio) } else { f64::INFINITY };
    }
    let wrong = value.chars().zip(right.chars()).filter(|(a, b)| a != b).count();
    if value.len() == right.len() { 1.0 + wrong as f64 / right.len() as f64 } else { f64::INFINITY }
}
