//! The shape that a case must keep, so that it shows the bug and not something harmless that the suspect assumes.
//!
//! A solver may count on anything that is regular in its input, such as a square grid or names of three letters. Whether
//! it does is found by experiment: on other inputs that lack the regularity, and were not chosen for being wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::reply::Way;
use super::samples::{descent, pieces};
use super::trials::Trials;
use crate::Result;
use crate::reduce::{Regularities, Regularity, reduce, simplify};

const CONTROLS: usize = 4;
/// The suspect is wrong on "nearly every" input of a size if it is on this many in a row.
const IN_A_ROW: usize = 6;
const MOST_SURVEYED: usize = 36;
/// A puzzle's story often implies these, and a few small inputs are too easy to tell if a solver relies on them.
pub(super) const PROMISED: [Regularity; 2] = [Regularity::Pairs, Regularity::Unique];

/// All real grids of a puzzle have these, so a case lacks them only if it would else be too long to read.
const OF_GRIDS: [Regularity; 3] = [Regularity::Square, Regularity::Edges, Regularity::Markers];

/// How a suspect did on some inputs.
#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    tried: usize,
}

/// How much doubt is accepted for the sake of a smaller case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// A regularity is given up only if the suspect was right without it, every time.
    None,
    /// Also if nothing speaks against that.
    Untested,
    /// Also if it was right at least half of the time.
    Mixed,
}

#[derive(Default)]
pub(super) struct Shape {
    pub regularities: Regularities,
    pub fewest_lines: usize,
    /// Of the input, with all its regularities. The shortest come first.
    pub pieces: Vec<String>,
    /// The suspect was wrong on nearly every input of any size.
    pub is_hopeless: bool,
    /// Small pieces on which it is wrong, kept if it has not been seen to be right at the size that it seems to need.
    pub last_resort: Vec<String>,
    scores: BTreeMap<Regularity, Score>,
}

impl Shape {
    pub fn of(input: &str, trials: &mut Trials) -> Self {
        let mut shape = Self { regularities: Regularities::of(input), ..Self::default() };
        shape.pieces = shape.more_pieces(input, trials, 0);
        shape
    }

    /// For an input that must not be cut: generated ones stand in for its pieces.
    pub fn generated(trials: &Trials) -> Self {
        let mut pieces = Vec::from_iter(trials.supply.small().step_by(3).take(MOST_SURVEYED));
        pieces.sort_by_key(String::len);
        Self { pieces, ..Self::default() }
    }

    /// Whether the suspect is right on some small input that has this shape.
    pub fn is_ever_right(&self, trials: &mut Trials) -> Result<bool> {
        let generated = trials.supply.small().take(IN_A_ROW);
        for text in self.pieces.iter().take(2 * IN_A_ROW).cloned().chain(generated) {
            // Many a solver that is lost on a text prints 0.
            let is_telling = trials.expected(&text).flatten().is_some_and(|answer| answer != "0");
            if is_telling && trials.is_right(&text)? == Some(true) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn more_pieces(&self, input: &str, trials: &mut Trials, round: u64) -> Vec<String> {
        let is_allowed =
            |cut: &str| self.is_long_enough(cut) && self.regularities.broken_by(cut).is_empty();
        pieces(trials, input, 5 * round..5 * (round + 1), is_allowed)
    }

    pub fn is_long_enough(&self, text: &str) -> bool {
        self.fewest_lines == 0 || text.lines().count() >= self.fewest_lines
    }

    /// A bug shows more often as inputs grow. A suspect that is wrong on all small inputs and right on larger ones has
    /// assumed a size instead, and a case must have that many lines.
    pub fn find_fewest_lines(&mut self, input: &str, way: &Way, trials: &mut Trials) -> Result<()> {
        let until = trials.clock.left() * 3 / 4;
        let step = self.pieces.len().div_ceil(MOST_SURVEYED).max(1);
        let (mut results, mut harms) = (Vec::new(), Vec::new());
        for piece in self.pieces.iter().step_by(step) {
            let Some(expected) = trials.expected(piece).filter(|_| trials.clock.left() > until)
            else {
                continue;
            };
            let reply = trials.reply(piece)?;
            let is_alike =
                reply.wrong_way(expected.as_deref()).is_some_and(|other| other.is_of_kind(way));
            results.push((piece.lines().count(), reply.is_right(expected.as_deref()), is_alike));
            harms.push(reply.distance(expected.as_deref()));
            let recent =
                Vec::from_iter(results.iter().rev().take(IN_A_ROW).filter(|result| result.1));
            if let [_, _, &(lines, ..)] = recent[..] {
                let smaller = || results.iter().filter(|result| result.0 < lines);
                let right = smaller().filter(|result| result.1).count();
                let misleading = smaller().filter(|result| result.2).count();
                self.fewest_lines = if misleading >= IN_A_ROW * (right + 1) { lines } else { 0 };
                return Ok(());
            }
        }
        let right = results.iter().filter(|result| result.1).count();
        if results.len() < IN_A_ROW || 8 * right > results.len() {
            return Ok(());
        }
        // One that is right on small inputs once they are plain has a bug that most inputs show.
        for piece in self.pieces.iter().skip(self.pieces.len() / 3).take(2) {
            if 2 * piece.len() < input.len() && self.right_when_plain(piece, trials)?.len() > 1 {
                return Ok(());
            }
        }
        // A bug does less harm to a smaller input. A size that was assumed does more.
        let expected = trials.expected(input).flatten();
        let harm = trials.reply(input)?.distance(expected.as_deref());
        let clearly_more = harm.map(|harm| harm.saturating_add(harm / 4));
        let smaller = &harms[..IN_A_ROW.max(harms.len() / 2)];
        let is_growing = harm.is_some() && smaller.iter().all(|&other| other > clearly_more);
        let controls = self.right_when_plain(input, trials)?;
        let lines = input.lines().count();
        self.is_hopeless = controls.len() < 2 && !is_growing;
        if !self.is_hopeless && lines > 1 {
            self.fewest_lines = lines;
            let pieces = std::mem::replace(&mut self.pieces, controls);
            self.last_resort = if self.pieces.len() < 2 { pieces } else { Vec::new() };
        }
        Ok(())
    }

    /// Some inputs on which the suspect is right: as large as `input`, but so plain that they lack the bug.
    fn right_when_plain(&self, input: &str, trials: &mut Trials) -> Result<Vec<String>> {
        let (until, mut answers, mut right) = (trials.clock.left() / 2, Vec::new(), Vec::new());
        for seed in 0..IN_A_ROW as u64 {
            let is_allowed = |_: &str, cut: &str| self.regularities.broken_by(cut).is_empty();
            let steps = descent(simplify, trials, input, seed, &answers, is_allowed);
            for (text, answer) in steps.last().into_iter().chain(steps.get(steps.len() / 3)) {
                if right.len() == CONTROLS || trials.clock.left() <= until {
                    return Ok(right);
                }
                let is_new =
                    !right.contains(text) && answer.as_ref().is_none_or(|it| !answers.contains(it));
                if is_new && trials.reply(text)?.is_right(answer.as_deref()) {
                    right.push(text.clone());
                }
                answers.extend(answer.clone());
            }
        }
        Ok(right)
    }

    /// Whether the suspect counts on more lines than a case would have anyway.
    pub fn is_sized(&self) -> bool {
        self.fewest_lines > 10
    }

    /// Whether it is already clear that one of the regularities must be kept.
    pub fn forbids(&self, broken: &BTreeSet<Regularity>, doubt: Doubt) -> bool {
        // Who counts on a height may well count on a width.
        let doubt = if self.is_sized() { Doubt::None } else { doubt };
        let is_firm = |it: &Regularity| PROMISED.contains(it) || OF_GRIDS.contains(it);
        if broken.iter().any(is_firm) && doubt < Doubt::Mixed {
            return true;
        }
        broken.iter().filter_map(|regularity| self.scores.get(regularity)).any(
            |&Score { right, tried }| match doubt {
                Doubt::None => tried < 2 || right < tried,
                Doubt::Untested => right < tried,
                Doubt::Mixed => 2 * right < tried,
            },
        )
    }

    /// Tries the suspect on inputs that break the regularity as badly as they can, and as few others as they can.
    pub fn test(&mut self, regularity: Regularity, trials: &mut Trials) -> Result<()> {
        if PROMISED.contains(&regularity) || self.scores.contains_key(&regularity) {
            return Ok(());
        }
        let roomy =
            self.pieces.iter().filter(|piece| piece.len() > 24 && self.is_long_enough(piece));
        let sources = roomy
            .take(2 * CONTROLS)
            .cloned()
            .chain(trials.supply.small().step_by(4).take(2 * CONTROLS));
        let (mut score, mut answers, mut controls) =
            (Score::default(), Vec::new(), BTreeSet::new());
        for (seed, source) in (0..).zip(sources) {
            let mut allowed = self.regularities.broken_by(&source);
            if score.tried == CONTROLS || trials.clock.is_up() {
                break;
            }
            // A source that has the bug in it might hand it on to the control.
            if self.forbids(&allowed, Doubt::Untested) || trials.is_right(&source)? != Some(true) {
                continue;
            }
            allowed.insert(regularity);
            let breaks = |text: &str| self.regularities.broken_by(text).contains(&regularity);
            let is_allowed = |before: &str, cut: &str| {
                let broken = self.regularities.broken_by(cut);
                self.is_long_enough(cut)
                    && broken.is_subset(&allowed)
                    && (broken.contains(&regularity) || !breaks(before))
            };
            let control = descent(reduce, trials, &source, seed, &answers, is_allowed).pop();
            if let Some((text, answer)) =
                control.filter(|(text, _)| breaks(text) && controls.insert(text.clone()))
            {
                score.tried += 1;
                score.right += usize::from(trials.reply(&text)?.is_right(answer.as_deref()));
                // Every other control may repeat an answer, as a small input has few to choose from.
                answers.extend(answer.filter(|_| score.tried.is_multiple_of(2)));
            }
        }
        self.scores.insert(regularity, score);
        Ok(())
    }

    /// The regularities without which the suspect was never right.
    pub fn relied_on(&self) -> impl Iterator<Item = Regularity> {
        self.scores
            .iter()
            .filter(|(_, score)| score.right == 0 && score.tried > 1)
            .map(|(&regularity, _)| regularity)
    }
}
