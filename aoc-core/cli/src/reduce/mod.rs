//! Cuts a text down while a judge still finds in it what it is looking for.
//!
//! The cuts follow what puzzle inputs are made of, and know no puzzle: the judge says which results are inputs at all.
//! That answer is taken to be cheap, and any other dear. So a cut that leaves no input is tried again a little to the
//! side, and every pass makes its coarse cuts before any makes fine ones.

mod brackets;
mod grids;
mod items;
mod lines;
mod names;
mod numbers;
mod pieces;
mod regularities;
mod runs;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

pub(crate) use regularities::{Regularities, Regularity};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The text still shows what is sought.
    Shows,
    /// It is an input, but no longer shows that.
    Lost,
    Invalid,
    /// Time is up.
    Stop,
}

pub(crate) type Judge<'j> = &'j mut dyn FnMut(&str) -> Verdict;

type Pass = fn(&mut Reducer);

const PASSES: [Pass; 10] = [
    lines::cut_sections,
    grids::crop,
    lines::cut_lines,
    names::bypass,
    names::remove,
    brackets::hoist,
    items::cut_items,
    items::cut_characters,
    numbers::lower,
    grids::blank,
];
const FINEST: usize = usize::MAX;
const BLEMISHES: usize = 6;

/// The smallest text that was found. None is judged twice, and none has a line end at either end.
pub(crate) fn reduce(text: &str, judge: Judge) -> String {
    run(&PASSES, text, judge)
}

/// As [`reduce`], but every line stays, and so does a grid's size.
#[cfg(feature = "full")]
pub(crate) fn simplify(text: &str, judge: Judge) -> String {
    run(&[grids::blank, numbers::lower, items::cut_items], text, judge)
}

fn run(passes: &[Pass], text: &str, judge: Judge) -> String {
    let text = text.trim_matches('\n');
    let mut reducer = Reducer {
        best: text.to_owned(),
        judge,
        judged: FxHashMap::from_iter([(fingerprint(text), Verdict::Lost)]),
        blemishes: blemishes(text),
        grain: 0,
        is_stopped: false,
    };
    for grain in [4, 16, 64, FINEST] {
        reducer.grain = grain;
        while !reducer.is_stopped {
            let before = reducer.best.clone();
            for pass in passes {
                if !reducer.is_stopped {
                    pass(&mut reducer);
                }
            }
            let has_paid = 10 * reducer.best.len() < 9 * before.len();
            if reducer.best == before || (grain != FINEST && !has_paid) {
                break;
            }
        }
    }
    reducer.best
}

/// Stands for a text in a table of those that have been tried. They differ very little, so the hash is a strong one.
pub(crate) fn fingerprint(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}

/// What a lenient judge may accept, but a real input does not have.
fn blemishes(text: &str) -> [bool; BLEMISHES] {
    [
        pieces::has_padded_number(text),
        !lines::Numbering::of(text).counts_up(),
        text.contains("\n\n\n"),
        text.contains("  "),
        text.lines().any(|line| line.starts_with([' ', ','])),
        text.lines().any(|line| line.ends_with([' ', ','])),
    ]
}

struct Reducer<'j> {
    best: String,
    judge: Judge<'j>,
    judged: FxHashMap<u64, Verdict>,
    /// Of the first text. A cut must not add one.
    blemishes: [bool; BLEMISHES],
    /// Cuts go down to one part in this many.
    grain: usize,
    is_stopped: bool,
}

impl Reducer<'_> {
    /// The text becomes the best if the judge takes it.
    fn offer(&mut self, text: &str) -> Verdict {
        let text = text.trim_matches('\n');
        if self.is_stopped {
            return Verdict::Stop;
        }
        if text.trim().is_empty() || text.len() > self.best.len() {
            return Verdict::Invalid;
        }
        if let Some(&verdict) = self.judged.get(&fingerprint(text)) {
            return verdict;
        }
        let is_junk = blemishes(text).iter().zip(self.blemishes).any(|(&has, had)| has && !had);
        let verdict = if is_junk { Verdict::Invalid } else { (self.judge)(text) };
        self.is_stopped = verdict == Verdict::Stop;
        if verdict == Verdict::Shows {
            text.clone_into(&mut self.best);
        }
        // A text that was the best once is no way forward.
        let next_time = if verdict == Verdict::Shows { Verdict::Lost } else { verdict };
        self.judged.insert(fingerprint(text), next_time);
        verdict
    }

    /// Offers ways of making one cut, until one of them leaves an input.
    fn offer_first_valid(&mut self, texts: impl IntoIterator<Item = String>) -> Verdict {
        let mut verdicts = texts.into_iter().map(|text| self.offer(&text));
        verdicts.find(|&verdict| verdict != Verdict::Invalid).unwrap_or(Verdict::Invalid)
    }

    /// Offers different cuts, until one is taken.
    fn offer_until_taken(&mut self, texts: impl IntoIterator<Item = String>) -> bool {
        let mut verdicts = texts.into_iter().map(|text| self.offer(&text));
        verdicts.find(|verdict| matches!(verdict, Verdict::Shows | Verdict::Stop))
            == Some(Verdict::Shows)
    }

    /// Whether something of this length is enough of the text to be worked on yet.
    fn is_due(&self, length: usize) -> bool {
        !self.is_stopped && length.saturating_mul(self.grain) >= self.best.len()
    }

    /// Works on each piece that is due. The last comes first, so that the places of the others stay true.
    fn for_each(&mut self, split: fn(&str) -> Vec<Range<usize>>, work: impl Fn(&mut Self, Piece)) {
        for span in split(&self.best).into_iter().rev() {
            if self.is_due(span.len()) {
                let whole = self.best.clone();
                let (before, after) = (&whole[..span.start], &whole[span.end..]);
                work(self, Piece { before, text: &whole[span], after });
            }
        }
    }
}

/// A section or a line, in its place.
#[derive(Clone, Copy)]
struct Piece<'t> {
    before: &'t str,
    text: &'t str,
    after: &'t str,
}

impl Piece<'_> {
    /// The whole text with something else in this place. With nothing there, the whole is empty and so is no input.
    fn replaced(self, text: &str) -> String {
        if text.trim().is_empty() {
            String::new()
        } else {
            [self.before, text, self.after].concat()
        }
    }
}

#[cfg(test)]
mod tests;
