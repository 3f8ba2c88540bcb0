//! Texts with known answers, to offer to a program that is not yet understood.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::sample::Answers;
use crate::diagnose::clock::Clock;
use crate::diagnose::referee::{OurSolver, PATIENCE, Referee, Ruling};
use crate::diagnose::supply::Supply;
use crate::runner::stress::Trial;

/// Small texts are quick, and a buggy program is often right on them. But some programs take only a real size.
const SCALES: [f64; 10] = [0.02, 0.002, 0.04, 0.005, 0.01, 0.002, 0.02, 0.005, 0.1, 1.0];
/// How many texts that makes.
pub(super) const USUAL_OFFERS: usize = SCALES.len();
/// These come next, in turn. A program with a grave mistake is right only on a tiny text, or on a lucky one.
const LATER_SCALES: [f64; 4] = [0.0003, 0.04, 0.0008, 0.15];
/// The texts are offered several at a time, as a flood of output takes longer to look through than to make.
pub(super) const BATCHES: [Range<usize>; 6] =
    [0..2, 2..5, 5..USUAL_OFFERS, USUAL_OFFERS..18, 18..30, 30..50];
/// Which texts are offered to see if a program reads from some place.
pub(super) const FIRST_OFFERS: [usize; 4] = [0, 1, 2, SCALES.len() - 1];
/// These come next, for a program that is wrong in the same way on all of those.
pub(super) const SECOND_OFFERS: [usize; 6] = [10, 12, 14, 16, 3, 8];
/// How many texts are looked at to find one whose answers tell something.
const SEEDS: u64 = 4;

pub(super) struct Probes<'a> {
    /// Of parts 1 and 2.
    referees: [Option<OurSolver>; 2],
    supply: &'a Supply<'a>,
    clock: &'a Clock<'a>,
    made: BTreeMap<usize, (String, Answers)>,
    seed: u64,
}

impl<'a> Probes<'a> {
    pub fn new(
        referees: [Option<OurSolver>; 2],
        supply: &'a Supply<'a>,
        clock: &'a Clock<'a>,
    ) -> Self {
        Self { referees, supply, clock, made: BTreeMap::new(), seed: 0 }
    }

    pub fn has_referee(&self) -> bool {
        self.referees.iter().any(Option::is_some)
    }

    pub fn answers(&mut self, text: &str, limit: Duration) -> Answers {
        self.referees.each_mut().map(|referee| {
            match referee.as_mut()?.rule("", text, limit, self.clock) {
                Ruling::Valid(answer) => answer,
                _ => None,
            }
        })
    }

    /// Each is made when it is first needed.
    pub fn get(&mut self, index: usize) -> Option<(String, Answers)> {
        if self.clock.is_up() {
            return None;
        }
        let scale = *SCALES.get(index).unwrap_or(&LATER_SCALES[index % LATER_SCALES.len()]);
        if !self.made.contains_key(&index) {
            // Where the puzzle fixes a size, no small text is an input.
            let probe = self.make(scale).or_else(|| self.make(1.0))?;
            self.made.insert(index, probe);
        }
        self.made.get(&index).cloned()
    }

    fn make(&mut self, scale: f64) -> Option<(String, Answers)> {
        let parts = self.referees.iter().flatten().count();
        let mut fallback = None;
        for _ in 0..SEEDS {
            self.seed += 1;
            let text = self.supply.generate(Trial { seed: self.seed, scale })?;
            let answers = self.answers(&text, PATIENCE);
            if answers.iter().flatten().count() < parts
                || self.made.values().any(|made| made.0 == text)
            {
                continue;
            }
            let is_new = self.made.values().all(|(_, other)| other[0] != answers[0]);
            if is_new
                && answers[0] != answers[1]
                && answers.iter().flatten().all(|answer| answer.len() > 1)
            {
                return Some((text, answers));
            }
            fallback = Some((text, answers));
        }
        fallback
    }
}
