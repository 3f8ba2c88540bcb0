//! The shape that a case must keep, so that it shows the bug and not something harmless that the suspect assumes.
//!
//! A solver may count on anything that is regular in its input, such as a square grid or ranges that rise, and a case keeps
//! all of that. Only sizes are given up, such as names of three letters, and only if the suspect can do without them. That is
//! found by experiment: on other inputs that lack the size, and were not chosen for being wrong.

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

/// How a suspect did on some inputs.
#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    tried: usize,
}

/// How a suspect did on one piece of the input.
struct Outcome {
    lines: usize,
    is_right: bool,
    /// Whether it is wrong in the same kind of way as on the whole.
    is_alike: bool,
}

/// How much risk of an unfair case is taken for the sake of a smaller one.
#[derive(Clone, Copy)]
pub(super) enum Risk {
    /// A size is given up only if the suspect was right without it, every time.
    None,
    /// Also if nothing speaks against that.
    Untested,
    /// Also if it was right at least half of the time.
    Mixed,
}

#[derive(Default)]
pub(super) struct Shape {
    /// False if only whole inputs are fair.
    pub may_cut: bool,
    pub fewest_lines: usize,
    /// Of the input, with all its regularities, or else generated. The shortest come first.
    pub pieces: Vec<String>,
    /// The suspect was wrong on nearly every input of any size.
    pub is_hopeless: bool,
    regularities: Regularities,
    /// What a generated input has been allowed to lack.
    pub waived: BTreeSet<Regularity>,
    scores: BTreeMap<Regularity, Score>,
}

impl Shape {
    pub fn of(input: &str, may_cut: bool, trials: &mut Trials) -> Self {
        if !may_cut {
            let mut pieces = Vec::from_iter(trials.supply.small().step_by(3).take(MOST_SURVEYED));
            pieces.sort_by_key(String::len);
            return Self { pieces, ..Self::default() };
        }
        let regularities = Regularities::of(input);
        let pieces = pieces(trials, input, |cut| regularities.broken_by(cut).is_empty());
        Self { may_cut, pieces, regularities, ..Self::default() }
    }

    pub fn broken_by(&self, text: &str) -> BTreeSet<Regularity> {
        &self.regularities.broken_by(text) - &self.waived
    }

    /// Lets a case lack what the generated `text` lacks, but for sizes.
    pub fn make_room_for(&mut self, text: &str) {
        self.waived = self.regularities.broken_by(text);
        self.waived.retain(|regularity| !regularity.is_size());
    }

    pub fn is_long_enough(&self, text: &str) -> bool {
        self.fewest_lines == 0 || text.lines().count() >= self.fewest_lines
    }

    /// Whether the suspect counts on more lines than a case would have anyway.
    pub fn is_sized(&self) -> bool {
        self.fewest_lines > 10
    }

    /// Whether the suspect is right on some small input that has this shape.
    pub fn is_ever_right(&self, trials: &mut Trials) -> Result<bool> {
        let generated = trials.supply.small().take(IN_A_ROW);
        for text in self.pieces.iter().take(2 * IN_A_ROW).cloned().chain(generated) {
            // Many a solver that is lost on a text prints 0.
            let is_telling = trials.expected(&text).flatten().is_some_and(|answer| answer != "0");
            if is_telling && trials.is_right(&text)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A bug shows more often as inputs grow. A suspect that is wrong on all small inputs and right on larger ones has
    /// assumed a size instead, and a case must have that many lines.
    pub fn find_fewest_lines(&mut self, input: &str, way: &Way, trials: &mut Trials) -> Result<()> {
        let has_had_its_time = trials.clock.alarm(trials.clock.left() / 4);
        let step = self.pieces.len().div_ceil(MOST_SURVEYED).max(1);
        let mut outcomes = Vec::new();
        for piece in self.pieces.iter().step_by(step).take_while(|_| !has_had_its_time()) {
            let Some(expected) = trials.expected(piece) else { continue };
            let reply = trials.reply(piece)?;
            let wrong_way = reply.wrong_way(expected.as_deref());
            outcomes.push(Outcome {
                lines: piece.lines().count(),
                is_right: reply.is_right(expected.as_deref()),
                is_alike: wrong_way.is_some_and(|other| other.is_of_kind(way)),
            });
            // From the first of three recent pieces on which it was right, it copes with the size.
            let recent = outcomes.iter().rev().take(IN_A_ROW);
            if let Some(&Outcome { lines, .. }) = recent.filter(|it| it.is_right).nth(2) {
                let smaller = || outcomes.iter().filter(|it| it.lines < lines);
                let right = smaller().filter(|it| it.is_right).count();
                let misleading = smaller().filter(|it| it.is_alike).count();
                self.fewest_lines = if misleading >= IN_A_ROW * (right + 1) { lines } else { 0 };
                return Ok(());
            }
        }
        let right = outcomes.iter().filter(|it| it.is_right).count();
        if outcomes.len() < IN_A_ROW || 8 * right > outcomes.len() {
            return Ok(());
        }
        // One that is right on small inputs once they are plain has a bug that most inputs show.
        for piece in self.pieces.iter().skip(self.pieces.len() / 3).take(2) {
            if 2 * piece.len() < input.len() && self.right_when_plain(piece, trials)?.len() > 1 {
                return Ok(());
            }
        }
        let controls = self.right_when_plain(input, trials)?;
        self.is_hopeless = controls.len() < 2;
        if !self.is_hopeless && input.contains('\n') {
            self.fewest_lines = input.lines().count();
            self.pieces = controls;
        }
        Ok(())
    }

    /// Some inputs on which the suspect is right: as large as `input`, but so plain that they lack the bug.
    fn right_when_plain(&self, input: &str, trials: &mut Trials) -> Result<Vec<String>> {
        let has_had_its_time = trials.clock.alarm(trials.clock.left() / 2);
        let mut answers = Vec::new();
        let mut right = Vec::new();
        for seed in 0..IN_A_ROW as u64 {
            let is_allowed = |_: &str, cut: &str| self.broken_by(cut).is_empty();
            let steps = descent(simplify, trials, input, seed, &answers, is_allowed);
            for (text, answer) in steps.last().into_iter().chain(steps.get(steps.len() / 3)) {
                if right.len() == CONTROLS || has_had_its_time() {
                    return Ok(right);
                }
                let is_new =
                    !right.contains(text) && answer.as_ref().is_none_or(|it| !answers.contains(it));
                if is_new && trials.is_right(text)? {
                    right.push(text.clone());
                }
                answers.extend(answer.clone());
            }
        }
        Ok(right)
    }

    /// Whether it is already clear that one of the regularities must be kept.
    pub fn forbids(&self, broken: &BTreeSet<Regularity>, risk: Risk) -> bool {
        // Who counts on a height may well count on a width.
        let risk = if self.is_sized() { Risk::None } else { risk };
        let is_needed = |&Score { right, tried }: &Score| match risk {
            Risk::None => tried < 2 || right < tried,
            Risk::Untested => right < tried,
            Risk::Mixed => 2 * right < tried,
        };
        broken.iter().any(|it| !it.is_size() || self.scores.get(it).is_some_and(is_needed))
    }

    /// Tries the suspect on inputs that fall as far below the size as they can, and below as few others as they can.
    pub fn test(&mut self, size: Regularity, trials: &mut Trials) -> Result<()> {
        if self.scores.contains_key(&size) {
            return Ok(());
        }
        let roomy =
            self.pieces.iter().filter(|piece| piece.len() > 24 && self.is_long_enough(piece));
        let generated = trials.supply.small().step_by(4).take(2 * CONTROLS);
        let mut score = Score::default();
        let mut answers = Vec::new();
        let mut controls = BTreeSet::new();
        for (seed, source) in (0..).zip(roomy.take(2 * CONTROLS).cloned().chain(generated)) {
            if score.tried == CONTROLS || trials.clock.is_up() {
                break;
            }
            let mut allowed = self.broken_by(&source);
            // A source that has the bug in it might hand it on to the control.
            if self.forbids(&allowed, Risk::Untested) || !trials.is_right(&source)? {
                continue;
            }
            allowed.insert(size);
            let breaks = |text: &str| self.broken_by(text).contains(&size);
            let is_allowed = |before: &str, cut: &str| {
                let broken = self.broken_by(cut);
                self.is_long_enough(cut)
                    && broken.is_subset(&allowed)
                    && (broken.contains(&size) || !breaks(before))
            };
            let control = descent(reduce, trials, &source, seed, &answers, is_allowed).pop();
            if let Some((text, answer)) = control
                && breaks(&text)
                && controls.insert(text.clone())
            {
                score.tried += 1;
                score.right += usize::from(trials.is_right(&text)?);
                // Every other control may repeat an answer, as a small input has few to choose from.
                answers.extend(answer.filter(|_| score.tried.is_multiple_of(2)));
            }
        }
        self.scores.insert(size, score);
        Ok(())
    }
}
