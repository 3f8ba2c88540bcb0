//! The template that some lines have in common.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use super::column;
use super::shape::{Fit, Leaf, Piece, Template};
use super::token::{BLANKS, Kind, Token, is_number, is_word, tokens};

/// The tokens of one line, or of one item of a list.
type Sample<'a> = &'a [Token<'a>];

/// More values than this in a row, with no words to tell them apart, are a list even if every line has as many.
const MAX_FIELDS: usize = 4;
/// A longer line is no sentence.
const MAX_SENTENCE: usize = 100;
const MAX_FORMS: usize = 14;
const MAX_LIST_DEPTH: u8 = 3;

/// `lines` are not blank, and have no blanks at the end.
pub(super) fn template(lines: &[&str], fit: Fit) -> Option<Template> {
    if let Some(item) = single_characters(lines) {
        return Some(vec![Piece::List { item: vec![item], separator: String::new() }]);
    }
    let tokenised: Vec<Vec<Token>> =
        lines.iter().map(|line| tokens(line.trim_start_matches(BLANKS))).collect();
    let samples: Vec<Sample> = tokenised.iter().map(Vec::as_slice).collect();
    let search = Search {
        fuel: Cell::new(10_000 + 60 * samples.iter().map(|sample| sample.len()).sum::<usize>()),
    };
    let place = Place { fit: Fit::Strict, depth: 0, ends_line: true };

    let mut template = match &samples[..] {
        // With nothing to compare it with, a word by itself is taken for a value.
        [[Token { kind: Kind::Word, .. }]] => vec![Piece::Hole(Leaf::Word)],
        _ => search.template(&samples, place).or_else(|| small_alphabet(lines)).or_else(|| {
            let loose =
                || forms(&samples).or_else(|| search.template(&samples, Place { fit, ..place }));
            (fit == Fit::Loose).then(loose)?
        })?,
    };
    let reads_nothing = template.iter().all(|piece| matches!(piece, Piece::Text(_)));
    if reads_nothing && lines.len() == 1 && samples[0].len() > 2 * MAX_FIELDS + 2 {
        return None;
    }
    if lines.iter().any(|line| line.starts_with(BLANKS)) && !starts_with_number(&template) {
        template.insert(0, Piece::Text(" ".to_owned()));
    }
    Some(template)
}

/// A number skips the blanks before it.
fn starts_with_number(template: &[Piece]) -> bool {
    match template.first() {
        Some(Piece::List { item, .. }) => starts_with_number(item),
        first => matches!(first, Some(Piece::Hole(Leaf::Number))),
    }
}

/// The item of lines that are strings of arrows, of digits, of marks, or of numbers with a letter between each two.
fn single_characters(lines: &[&str]) -> Option<Piece> {
    let all = |test: &dyn Fn(char) -> bool| lines.iter().all(|line| line.chars().all(test));
    let longest = lines.iter().map(|line| line.len()).max()?;
    let alternates =
        |line: &str| column::runs(line).iter().all(|run| run.len() == 1 || is_number(run));
    if longest > 2 && ["^v<>", "UDLR"].iter().any(|arrows| all(&|c| arrows.contains(c))) {
        Some(Piece::Hole(Leaf::Direction))
    } else if longest > 18 && all(&|c| c.is_ascii_digit()) {
        Some(Piece::Hole(Leaf::Digit))
    } else if longest > 3 && all(&|c| !is_word(c) && !BLANKS.contains(&c)) {
        Some(Piece::Hole(Leaf::Char))
    } else {
        matches!(lines, [line] if all(&is_word) && column::runs(line).len() > 7 && alternates(line))
            .then_some(Piece::NumberOr(Leaf::Char))
    }
}

/// Lines in a code of a few characters, too few to be decimal numbers.
fn small_alphabet(lines: &[&str]) -> Option<Template> {
    let alphabet: BTreeSet<char> = lines.iter().flat_map(|line| line.chars()).collect();
    let is_code = alphabet.len() <= 6 && !alphabet.iter().any(|c| BLANKS.contains(c) || *c == ',');
    is_code.then(|| {
        vec![Piece::List { item: vec![Piece::Hole(Leaf::Char)], separator: String::new() }]
    })
}

#[derive(Clone, Copy)]
struct Place {
    fit: Fit,
    /// How many lists this is inside.
    depth: u8,
    ends_line: bool,
}

struct Search {
    /// Tokens that may still be looked at. The search backtracks, and this keeps it in step with the text.
    fuel: Cell<usize>,
}

impl Search {
    /// Takes columns off the left until the rest is a fixed form, two sides of a landmark, or a list.
    fn template(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let mut samples = samples.to_vec();
        let mut template = Template::new();
        for _ in 0..MAX_SENTENCE {
            let cost = samples.iter().map(|sample| sample.len() + 1).sum();
            self.fuel.set(self.fuel.get().checked_sub(cost)?);
            drop_padding(&mut samples);

            let rest = if are_alike(&samples) && is_record(&samples) {
                Some(columns(&samples, place.fit)?)
            } else if samples.iter().any(|sample| sample.is_empty()) {
                Some(self.optional(&samples, place)?)
            } else {
                self.around_landmark(&samples, place)
                    .or_else(|| self.list(&samples, Place { fit: Fit::Strict, ..place }))
            };
            let heads: Vec<Sample> =
                samples.iter().map(|sample| &sample[..sample.len().min(1)]).collect();
            let is_loose = place.fit == Fit::Loose;
            let rest = rest.or_else(|| {
                is_loose.then(|| forms(&samples).or_else(|| self.list(&samples, place)))?
            });
            if let Some(rest) = rest {
                template.extend(rest);
                return Some(template);
            }
            template.extend(are_alike(&heads).then(|| columns(&heads, place.fit))??);
            samples.iter_mut().for_each(|sample| *sample = &sample[1..]);
        }
        None
    }

    fn optional(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let present: Vec<Sample> =
            samples.iter().copied().filter(|sample| !sample.is_empty()).collect();
        let is_safe = place.fit == Fit::Loose && place.ends_line;
        is_safe.then(|| Some(vec![Piece::Optional(self.template(&present, place)?)]))?
    }

    /// A landmark is a mark that every sample has exactly once.
    fn around_landmark(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let is_once = |mark: &Token| {
            samples.iter().all(|sample| sample.iter().filter(|&token| token == mark).count() == 1)
        };
        let counts = count_separators(&samples[..1]);
        let &landmark = samples[0]
            .iter()
            .find(|token| token.kind == Kind::Mark && counts[token] == 1 && is_once(token))?;
        let (text, sides) = split(samples, landmark);
        let [left, right] =
            [0, 1].map(|side| Vec::from_iter(sides.iter().skip(side).step_by(2).copied()));
        let mut template = self.template(&left, Place { ends_line: false, ..place })?;
        template.push(Piece::Text(text));
        template.extend(self.template(&right, place)?);
        Some(template)
    }

    /// The rarest separator is the outermost.
    fn list(&self, samples: &[Sample], place: Place) -> Option<Template> {
        let mut separators = Vec::from_iter(count_separators(samples));
        separators.retain(|(token, _)| {
            place.depth < MAX_LIST_DEPTH && !token.text.contains(['(', ')', '[', ']', '{', '}'])
        });
        separators.sort_by_key(|&(token, count)| (count, token.kind == Kind::Blank));
        separators.into_iter().take(5).find_map(|(separator, _)| {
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

fn are_alike(samples: &[Sample]) -> bool {
    let first = samples[0];
    samples.iter().all(|sample| {
        sample.len() == first.len() && sample.iter().zip(first).all(|(a, b)| a.is_like(*b))
    })
}

/// Whether samples that are alike have fields rather than items: they are short, or have words that never change.
fn is_record(samples: &[Sample]) -> bool {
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

fn columns(samples: &[Sample], fit: Fit) -> Option<Template> {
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
fn forms(samples: &[Sample]) -> Option<Template> {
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
            if forms.len() > MAX_FORMS || sample.len() > MAX_SENTENCE {
                return None;
            }
        }
        // Forms that hardly repeat have only been copied out.
        (forms.len() > 1 && 2 * forms.len() <= samples.len()).then_some(forms)
    };
    // Numbers sort before words, so where both would match, the number wins the tie.
    let forms = group(true).or_else(|| group(false))?;
    let alternative =
        |samples: &Vec<Sample>| is_record(samples).then(|| columns(samples, Fit::Strict))?;
    Some(vec![Piece::OneOf(forms.values().map(alternative).collect::<Option<_>>()?)])
}
