//! The shape that a case must keep, so that it shows the bug and not something harmless that the suspect assumes.
//!
//! A solver may count on anything that is regular in its input, such as a square grid or names of three letters. Whether
//! it does is found by experiment: on other inputs that lack the regularity, and were not chosen for being wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::reply::Way;
use super::samples::{descent, made, pieces};
use super::trials::Trials;
use crate::Result;
use crate::reduce::{Habit, Habits, reduce, simplify};
use crate::registry::Part;

const CONTROLS: usize = 4;
/// The suspect is wrong on "nearly every" input of a size if it is on this many in a row.
const IN_A_ROW: usize = 6;
const MOST_SURVEYED: usize = 36;
/// A puzzle's story often implies these, and a few small inputs are too easy to tell if a solver relies on them.
const PROMISED: [Habit; 2] = [Habit::Pairs, Habit::Unique];

/// How a suspect did on some inputs.
#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    tried: usize,
}

/// How much doubt is accepted for the sake of a smaller case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// A habit is given up only if the suspect was right without it, every time.
    None,
    /// Also if nothing speaks against that.
    Untested,
    /// Also if it was right at least half of the time.
    Mixed,
}

#[derive(Default)]
pub(super) struct Shape {
    pub habits: Habits,
    pub fewest_lines: usize,
    /// Of the input, with all its habits. The shortest come first.
    pub pieces: Vec<String>,
    /// The suspect was wrong on nearly every input of any size.
    pub is_hopeless: bool,
    scores: BTreeMap<Habit, Score>,
}

impl Shape {
    pub fn of(input: &str, trials: &mut Trials) -> Self {
        let mut shape = Self { habits: Habits::of(input), ..Self::default() };
        shape.pieces = shape.more_pieces(input, trials, 0);
        shape
    }

    pub fn more_pieces(&self, input: &str, trials: &mut Trials, round: u64) -> Vec<String> {
        let is_allowed =
            |cut: &str| self.is_long_enough(cut) && self.habits.broken_by(cut).is_empty();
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
        // A bug does less harm to a smaller input. A size that was assumed does more.
        let expected = trials.expected(input).flatten();
        let harm = trials.reply(input)?.distance(expected.as_deref());
        let clearly_more = harm.map(|harm| harm.saturating_add(harm / 4));
        let smaller = &harms[..IN_A_ROW.max(harms.len() / 2)];
        let is_growing = harm.is_some() && smaller.iter().all(|&other| other > clearly_more);
        let controls = self.right_at_full_size(input, trials)?;
        let lines = input.lines().count();
        self.is_hopeless = controls.len() < 2 && !is_growing;
        if !self.is_hopeless && lines > 1 {
            (self.fewest_lines, self.pieces) = (lines, controls);
        }
        Ok(())
    }

    /// Some inputs on which the suspect is right: as large as `input`, but so plain that they lack the bug.
    fn right_at_full_size(&self, input: &str, trials: &mut Trials) -> Result<Vec<String>> {
        let (until, mut answers, mut right) = (trials.clock.left() / 2, Vec::new(), Vec::new());
        for seed in 0..IN_A_ROW as u64 {
            let is_allowed = |_: &str, cut: &str| self.habits.broken_by(cut).is_empty();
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

    /// Whether it is already clear that one of the habits must be kept.
    pub fn forbids(&self, broken: &BTreeSet<Habit>, doubt: Doubt) -> bool {
        // Who counts on a height may well count on a width.
        let doubt = if self.is_sized() { Doubt::None } else { doubt };
        if broken.iter().any(|habit| PROMISED.contains(habit)) && doubt < Doubt::Mixed {
            return true;
        }
        broken.iter().filter_map(|habit| self.scores.get(habit)).any(|&Score { right, tried }| {
            match doubt {
                Doubt::None => tried < 2 || right < tried,
                Doubt::Untested => right < tried,
                Doubt::Mixed => 2 * right < tried,
            }
        })
    }

    /// Tries the suspect on inputs that break the habit as badly as they can, and as few others as they can.
    pub fn test(
        &mut self,
        habit: Habit,
        ours: Option<&'static Part>,
        trials: &mut Trials,
    ) -> Result<()> {
        if PROMISED.contains(&habit) || self.scores.contains_key(&habit) {
            return Ok(());
        }
        let roomy =
            self.pieces.iter().filter(|piece| piece.len() > 24 && self.is_long_enough(piece));
        let sources =
            roomy.take(2 * CONTROLS).cloned().chain(made(ours).step_by(4).take(2 * CONTROLS));
        let (mut score, mut answers, mut controls) =
            (Score::default(), Vec::new(), BTreeSet::new());
        for (seed, source) in (0..).zip(sources) {
            let mut allowed = self.habits.broken_by(&source);
            if score.tried == CONTROLS || trials.clock.is_up() {
                break;
            }
            // A source that has the bug in it might hand it on to the control.
            let expected =
                (!self.forbids(&allowed, Doubt::Untested)).then(|| trials.expected(&source));
            let Some(expected) = expected.flatten() else { continue };
            if !trials.reply(&source)?.is_right(expected.as_deref()) {
                continue;
            }
            allowed.insert(habit);
            let breaks = |text: &str| self.habits.broken_by(text).contains(&habit);
            let is_allowed = |before: &str, cut: &str| {
                let broken = self.habits.broken_by(cut);
                self.is_long_enough(cut)
                    && broken.is_subset(&allowed)
                    && (broken.contains(&habit) || !breaks(before))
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
        self.scores.insert(habit, score);
        Ok(())
    }

    /// The habits without which the suspect was never right.
    pub fn relied_on(&self) -> impl Iterator<Item = Habit> {
        self.scores
            .iter()
            .filter(|(_, score)| score.right == 0 && score.tried > 1)
            .map(|(&habit, _)| habit)
    }
}
