//! The search for a template that fits every sample.

use std::collections::BTreeMap;

use super::clause::{self, Sentences};
use super::fuel::Fuel;
use super::record::{MAX_SENTENCE, are_alike, columns, forms, instructions, is_record, repeats};
use super::shape::{Fit, Leaf, Piece, Template};
use super::token::{Kind, Sample, Token};

const SEPARATORS: [&str; 6] = [",", ";", " ", "|", "->", "=>"];
const JOINERS: [&str; 3] = ["-", "/", "."];
const MAX_LIST_DEPTH: u8 = 3;
/// How many marks are tried as the landmark, as each takes a look at all the samples.
const MAX_LANDMARKS: usize = 8;

pub(super) fn search(samples: &[Sample], fit: Fit, fuel: &Fuel) -> Option<Template> {
    // A sentence is looked at again for each of its words. A longer line can only be lists, which take few looks.
    let looks = |sample: &Sample| if sample.len() <= 2 * MAX_SENTENCE { MAX_SENTENCE } else { 6 };
    let share = Fuel::new(
        10_000 + samples.iter().map(|sample| looks(sample) * sample.len()).sum::<usize>(),
    );
    Search { share, fuel }.template(samples, Place { fit, depth: 0, ends_line: true })
}

#[derive(Clone, Copy)]
struct Place {
    fit: Fit,
    /// How many lists this is inside.
    depth: u8,
    ends_line: bool,
}

struct Search<'f> {
    /// The search backtracks, and this keeps it in step with its samples.
    share: Fuel,
    /// That of the whole suggestion.
    fuel: &'f Fuel,
}

impl Search<'_> {
    /// Takes columns off the left until the rest is a record, the two sides of a landmark, a list, or a few forms.
    fn template(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let mut samples = samples.to_vec();
        let mut template = Template::new();
        for _ in 0..MAX_SENTENCE {
            let cost = samples.iter().map(|sample| sample.len() + 1).sum();
            self.share.spend(cost).and_then(|()| self.fuel.spend(cost))?;
            drop_padding(&mut samples);

            let rest = if are_alike(&samples) && is_record(&samples) {
                Some(columns(&samples, place.fit)?)
            } else if samples.iter().any(|sample| sample.is_empty()) {
                Some(self.optional(&samples, place)?)
            } else if let Some(sentence) =
                template.is_empty().then(|| self.with_clause(&samples, place)).flatten()
            {
                Some(sentence)
            } else if starts_with_constant(&samples) {
                None
            } else if let Some(landmark) = landmark(&samples) {
                Some(
                    self.around(landmark, &samples, place)
                        .or_else(|| self.varied(&samples, place))?,
                )
            } else {
                self.varied(&samples, place)
                    .or_else(|| self.around(closing_label(&samples)?, &samples, place))
            };
            if let Some(rest) = rest {
                template.extend(rest);
                return Some(template);
            }
            let heads: Vec<Sample> = samples.iter().map(|sample| &sample[..1]).collect();
            template.extend(are_alike(&heads).then(|| columns(&heads, place.fit))??);
            samples.iter_mut().for_each(|sample| *sample = &sample[1..]);
        }
        None
    }

    fn varied(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let loose = || {
            self.list(samples, place, &[",", ";"])
                .or_else(|| place.ends_line.then(|| instructions(samples))?)
                .or_else(|| place.ends_line.then(|| repeats(samples))?)
                .or_else(|| self.around(middle_label(samples)?, samples, place))
                .or_else(|| forms(samples))
                .or_else(|| self.list(samples, place, &SEPARATORS))
        };
        // A mark that joins the parts of one thing makes a list only where nothing else separates.
        let is_one_thing =
            !samples.iter().copied().flatten().any(|token| SEPARATORS.contains(&token.text));
        let separators: &[&str] = if is_one_thing { &JOINERS } else { &SEPARATORS };
        self.list(samples, Place { fit: Fit::Strict, ..place }, separators)
            .or_else(|| numbered_name(samples))
            .or_else(|| (place.fit == Fit::Loose).then(loose)?)
    }

    fn optional(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let present: Vec<Sample> =
            samples.iter().copied().filter(|sample| !sample.is_empty()).collect();
        let is_safe = place.fit == Fit::Loose && place.ends_line;
        is_safe.then(|| {
            Some(vec![Piece::Optional(
                self.template(&present, Place { ends_line: false, ..place })?,
            )])
        })?
    }

    /// So much is fixed around such a clause that its inside may be loose, whatever the fit.
    fn with_clause(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let Sentences { heads, clauses, tails } = clause::find(samples)?;
        let inside = Place { fit: Fit::Loose, ends_line: false, ..place };
        let mut template = columns(&heads, place.fit)?;
        template.push(Piece::Clause(self.template(&clauses, inside)?));
        template.push(Piece::Text(" ".to_owned()));
        template.extend(columns(&tails, place.fit)?);
        Some(template)
    }

    fn around(&self, landmark: Token, samples: &[Sample], place: Place) -> Option<Template> {
        let (text, sides) = split(samples, landmark);
        let [left, right] =
            [0, 1].map(|side| Vec::from_iter(sides.iter().skip(side).step_by(2).copied()));
        let mut template = self.template(&left, Place { ends_line: false, ..place })?;
        template.push(Piece::Text(text));
        template.extend(self.template(&right, place)?);
        Some(template)
    }

    /// A semicolon is the outermost separator, and else the rarest is.
    fn list(&self, samples: &[Sample], place: Place, among: &[&str]) -> Option<Template> {
        let mut separators = Vec::from_iter(count_separators(samples));
        separators.retain(|(token, _)| place.depth < MAX_LIST_DEPTH && among.contains(&token.text));
        separators
            .sort_by_key(|&(token, count)| (token.text != ";", count, token.kind == Kind::Blank));
        separators
            .into_iter()
            .filter(|&(separator, _)| divides_into_items(separator, samples, place.fit))
            .find_map(|(separator, _)| {
                let (separator, items) = split(samples, separator);
                let inside = Place { depth: place.depth + 1, ends_line: false, ..place };
                let item = items
                    .iter()
                    .all(|item| !item.is_empty())
                    .then(|| self.template(&items, inside))??;
                Some(vec![Piece::List { item, separator }])
            })
    }
}

/// A word or blank that opens every one of several samples is a label, and no item of a list.
fn starts_with_constant(samples: &[Sample]) -> bool {
    let first = samples[0][0];
    samples.len() > 1
        && matches!(first.kind, Kind::Word | Kind::Blank)
        && samples.iter().all(|sample| sample[0] == first)
}

/// A word that closes every one of several samples, such as the unit after a list. No other word may start like it,
/// as a list would stop there.
fn closing_label<'a>(samples: &[Sample<'a>]) -> Option<Token<'a>> {
    let &last = samples[0].last()?;
    let closes = |sample: &Sample| {
        sample.last() == Some(&last)
            && sample.iter().filter(|token| token.text.starts_with(last.text)).count() == 1
    };
    (samples.len() > 1 && last.kind == Kind::Word && samples.iter().all(closes)).then_some(last)
}

/// The last word that every one of several samples has exactly once, with others on both sides, before a list.
fn middle_label<'a>(samples: &[Sample<'a>]) -> Option<Token<'a>> {
    let before_list = samples
        .iter()
        .find_map(|sample| Some(&sample[..sample.iter().position(|token| token.text == ",")?]))?;
    let is_label = |word: &Token| {
        samples.iter().all(|sample| {
            let is_inside = sample.first() != Some(word) && sample.last() != Some(word);
            is_inside
                && sample.iter().filter(|token| token.text.starts_with(word.text)).count() == 1
                && sample.contains(word)
        })
    };
    let words =
        before_list.iter().take(MAX_SENTENCE).rev().filter(|token| token.kind == Kind::Word);
    words.copied().find(is_label).filter(|_| samples.len() > 1)
}

/// Any number of words and then a number, all joined by one mark, as in `north-pole-77`.
fn numbered_name(samples: &[Sample]) -> Option<Template> {
    let [.., joiner, _] = *samples[0] else { return None };
    let fits = |sample: &Sample| {
        let [name @ .., number] = sample else { return false };
        let is_part = |part: &[Token]| matches!(part, [word, mark] if *mark == joiner && word.text.chars().all(char::is_alphabetic));
        number.kind == Kind::Number && !name.is_empty() && name.chunks(2).all(is_part)
    };
    (JOINERS.contains(&joiner.text) && samples.iter().all(fits)).then(|| {
        vec![
            Piece::Hole(Leaf::Symbols),
            Piece::Text(joiner.text.to_owned()),
            Piece::Hole(Leaf::Number),
        ]
    })
}

/// The first mark that every sample has exactly once.
fn landmark<'a>(samples: &[Sample<'a>]) -> Option<Token<'a>> {
    let shortest = samples.iter().min_by_key(|sample| sample.len())?;
    let counts = count_separators(&[shortest]);
    let is_once = |mark: &Token| {
        samples.iter().all(|sample| sample.iter().filter(|&token| token == mark).count() == 1)
    };
    samples[0]
        .iter()
        .copied()
        .filter(|token| token.kind == Kind::Mark && counts.get(token) == Some(&1))
        .take(MAX_LANDMARKS)
        .find(is_once)
}

/// Whether the separator is common, comes more than once somewhere, and has nothing but an item before it.
fn divides_into_items(separator: Token, samples: &[Sample], fit: Fit) -> bool {
    let lengths = |sample: &Sample| {
        Vec::from_iter(sample.split(|&token| token == separator).map(<[Token]>::len))
    };
    let lists: Vec<Vec<usize>> =
        samples.iter().map(lengths).filter(|lengths| lengths.len() > 1).collect();
    let shortest_first = lists.iter().map(|lengths| lengths[0]).min();
    let longest_later = lists.iter().flat_map(|lengths| lengths[1..].iter().copied()).max();
    let fewest_items = if fit == Fit::Strict { 3 } else { 2 };
    // Uneven pieces, as many in every sample, are fields.
    let is_fixed = samples.len() > 1
        && lists.len() == samples.len()
        && lists.iter().all(|lengths| lengths.len() == lists[0].len());
    (fit == Fit::Strict || !is_fixed)
        && 20 * lists.len() >= samples.len()
        && lists.iter().any(|lengths| lengths.len() >= fewest_items)
        && (lists.len() == 1 || shortest_first <= longest_later)
}

fn count_separators<'a>(samples: &[Sample<'a>]) -> BTreeMap<Token<'a>, usize> {
    let mut counts = BTreeMap::new();
    for &token in samples.iter().copied().flatten().filter(|token| !token.is_value()) {
        *counts.entry(token).or_default() += 1;
    }
    counts
}

/// The separator, with the blanks that it always has beside it, and every sample's pieces between.
fn split<'a>(samples: &[Sample<'a>], separator: Token) -> (String, Vec<Sample<'a>>) {
    let is_blank = |token: Option<&Token>| token.is_some_and(|token| token.kind == Kind::Blank);
    let places = || {
        samples.iter().flat_map(|sample| {
            (0..sample.len()).filter(move |&at| sample[at] == separator).map(move |at| (sample, at))
        })
    };
    let before = places().all(|(sample, at)| is_blank(sample[..at].last()));
    let after = places().all(|(sample, at)| is_blank(sample.get(at + 1)));

    let mut pieces = Vec::new();
    for sample in samples {
        let mut start = 0;
        for at in (0..sample.len()).filter(|&at| sample[at] == separator) {
            pieces.push(&sample[start..start.max(at - usize::from(before))]);
            start = at + 1 + usize::from(after);
        }
        pieces.push(&sample[start..]);
    }
    let space = |is_there| if is_there { " " } else { "" };
    (format!("{}{}{}", space(before), separator.text, space(after)), pieces)
}

/// Blanks that only some samples have before a number are there to line it up, and a number skips them.
fn drop_padding(samples: &mut [Sample]) {
    let is_padded = |sample: Sample| {
        matches!(sample, [Token { kind: Kind::Blank, .. }, Token { kind: Kind::Number, .. }, ..])
    };
    let is_bare = |sample: Sample| matches!(sample, [Token { kind: Kind::Number, .. }, ..]);
    if samples.iter().all(|sample| is_padded(sample) || is_bare(sample))
        && samples.iter().any(|sample| is_bare(sample))
    {
        samples.iter_mut().for_each(|sample| *sample = &sample[usize::from(is_padded(sample))..]);
    }
}
