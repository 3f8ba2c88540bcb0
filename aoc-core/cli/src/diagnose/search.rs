//! The search for a small case, and how its effort is spent.
//!
//! It cuts down one wrong text after another, and leaves off where that has long brought nothing. Effort is counted, not
//! timed, so that a search goes the same way on any machine unless the time runs out.

use std::collections::BTreeSet;
use std::time::Duration;

use super::promises::Promise;
use super::reply::{Reply, Way};
use super::shape::{Risk, Shape};
use super::spoiler::Secret;
use super::trials::Trials;
use crate::Result;
use crate::reduce::{Regularity, Verdict, reduce};

/// In bytes. A case this short is not worth a second start, nor the risk of making its words and lists shorter.
const SMALL: usize = 30;
/// One this short can be worked through by hand. A case from elsewhere might show another bug, so none is sought.
const HANDY: usize = 100;
/// For a longer one the search takes more risks, and has more patience.
const READABLE: usize = 700;
const ANY: usize = usize::MAX - 1;

/// Looking at a text is an effort of 1, and running the suspect on it is this much.
const EFFORT_OF_TRY: usize = 10;
/// Of making a text to start from.
const EFFORT_OF_START: usize = 3;
/// How much effort may be spent in vain.
const PATIENCE: usize = 1500;
/// How much one start gets, before another has its turn.
const TURN: usize = 4000;

/// A small input on which the suspect is wrong.
pub(crate) struct Case {
    /// With no line end at its end.
    pub text: String,
    /// `None` if there is no referee.
    pub expected: Option<String>,
    pub reply: Reply,
}

pub(super) struct Search<'s, 'a> {
    trials: &'s mut Trials<'a>,
    pub shape: Shape,
    secret: Option<Secret>,
    /// How the suspect is wrong. If that is not known yet, the first wrong text decides.
    way: Option<Way>,
    promise: Option<Promise>,
    /// Each is no longer than the one before, and none is a spoiler.
    pub cases: Vec<Case>,
    /// False if our generated inputs would be unfair to the suspect.
    pub may_generate: bool,
    /// Whether a generated input may be unlike real ones.
    pub goes_further: bool,
    /// How often the suspect was right.
    pub passes: usize,
    /// Besides that of the tries, which the clock counts.
    other_effort: usize,
    is_near_end: bool,
    shuns_own_answer: bool,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(
        trials: &'s mut Trials<'a>,
        shape: Shape,
        secret: Option<Secret>,
        way: Option<Way>,
    ) -> Self {
        let promise = trials.supply.structure.promise;
        Self {
            promise: promise.filter(|promise| promise.is_needed || way.is_none()),
            trials,
            shape,
            secret,
            way,
            cases: Vec::new(),
            may_generate: true,
            goes_further: false,
            passes: 0,
            other_effort: 0,
            is_near_end: false,
            shuns_own_answer: false,
        }
    }

    /// `input` is what the shape was taken from. If there is a `way`, the suspect is wrong on it.
    pub fn run(&mut self, input: &str) -> Result<()> {
        let supply = self.trials.supply;
        let pieces = self.shape.pieces.clone();
        let whole = self.way.is_some().then(|| input.to_owned());
        // A piece that is already wrong saves the dearest tries.
        let cheap = pieces.iter().filter(|piece| 8 * piece.len() <= input.len()).cloned();
        self.start_from(cheap.chain(whole.clone()), ANY)?;
        // An input that resists cutting, such as a maze, would resist again.
        if self.best() <= READABLE || !self.may_generate || self.way.is_none() {
            self.start_from(pieces.into_iter(), SMALL)?;
        }
        if self.may_generate {
            self.start_from(supply.small(), HANDY)?;
        }

        self.is_near_end = true;
        if self.may_generate && self.is_desperate() {
            self.start_from(supply.small(), READABLE)?;
            self.start_from(supply.of_scale(1.0).take(3), ANY)?;
        }
        let best = self.cases.last().map(|case| case.text.clone());
        if let Some(start) = best.or(whole) {
            self.cut(&start, true)?;
        }

        // A case that is wrong in another way is better than none, unless the suspect may only be lost on small inputs.
        let copes = self.passes > 0 || supply.structure.is_program;
        if self.cases.is_empty() && self.may_generate && copes && self.way.take().is_some() {
            self.start_from(supply.small(), HANDY)?;
        }
        Ok(())
    }

    fn best(&self) -> usize {
        self.cases.last().map_or(usize::MAX, |case| case.text.len())
    }

    fn effort(&self) -> usize {
        self.other_effort + EFFORT_OF_TRY * self.trials.clock.tries()
    }

    /// Whether the suspect is known to be wrong, and yet the careful ways have given no case that one could read.
    fn is_desperate(&self) -> bool {
        self.is_near_end && self.way.is_some() && self.best() > READABLE && !self.shape.is_sized()
    }

    fn patience(&self) -> usize {
        if self.is_desperate() { 4 * PATIENCE } else { PATIENCE }
    }

    /// Cuts down those of `texts` on which the suspect is wrong, until a case has at most `enough` bytes.
    fn start_from(&mut self, mut texts: impl Iterator<Item = String>, enough: usize) -> Result<()> {
        let clock = self.trials.clock;
        // The last cut is left some time.
        let spared = clock.left() / 5;
        let mut last_gain = self.effort();
        while self.best() > enough
            && self.effort() < last_gain + self.patience()
            && clock.left() > spared
            && let Some(text) = texts.next()
        {
            self.other_effort += EFFORT_OF_START;
            let before = self.best();
            let longest = if self.shape.may_cut { before.saturating_mul(20) } else { before };
            if text.len() > longest || self.cases.iter().any(|case| case.text == text) {
                continue;
            }
            if self.goes_further && self.cases.is_empty() {
                self.shape.make_room_for(&text);
            }
            if self.judge(&text, None)? == Verdict::Shows {
                self.cut(&text, false)?;
            }
            if self.best() < before - before / 4 {
                last_gain = self.effort();
            }
        }
        Ok(())
    }

    /// First with all the sizes that the text has, so that the bug is pinned down before any is given up.
    fn cut(&mut self, start: &str, is_last: bool) -> Result<()> {
        // Beyond real inputs, a generator knows what the puzzle allows, and a cut does not.
        if !self.shape.may_cut || !self.shape.waived.is_empty() {
            return Ok(());
        }
        let broken = self.shape.broken_by(start);
        let mut end = self.cut_within(start, Some(&broken), is_last)?;
        // What resists cutting is left for the last turn.
        if end.len() > SMALL && (is_last || end.len() <= READABLE.max(start.len() / 2)) {
            end = self.cut_within(&end, None, is_last)?;
        }
        let expected = self.trials.expected(&end).flatten();
        if !self.shuns_own_answer && self.is_own_answer(expected.as_deref()) {
            self.shuns_own_answer = true;
            return self.cut(start, is_last);
        }
        Ok(())
    }

    fn cut_within(
        &mut self,
        start: &str,
        may_break: Option<&BTreeSet<Regularity>>,
        is_last: bool,
    ) -> Result<String> {
        let clock = self.trials.clock;
        let spared = match (is_last, may_break) {
            (true, None) => Duration::ZERO,
            (true, Some(_)) => clock.left() / 2,
            (false, _) => clock.left() * 2 / 3,
        };
        let end_of_turn = if is_last { usize::MAX } else { self.effort() + TURN };
        let mut length = start.len();
        let mut last_gain = self.effort();
        let mut trouble = Ok(());
        let end = reduce(start, &mut |text| {
            if self.effort() > end_of_turn.min(last_gain + self.patience())
                || clock.left() <= spared
            {
                return Verdict::Stop;
            }
            let verdict = self.judge(text, may_break).unwrap_or_else(|error| {
                trouble = Err(error);
                Verdict::Stop
            });
            // Where the size is fixed, a text can only get plainer.
            if verdict == Verdict::Shows && (text.len() < length || self.shape.is_sized()) {
                length = text.len();
                last_gain = self.effort();
            }
            verdict
        });
        trouble.map(|()| end)
    }

    /// The cheap questions come first. With no `may_break`, the text may give up any size that the suspect can do without.
    fn judge(&mut self, text: &str, may_break: Option<&BTreeSet<Regularity>>) -> Result<Verdict> {
        // No effort is counted, or these cuts would use up the patience before any other has its turn.
        if !self.shape.is_long_enough(text) {
            return Ok(Verdict::Invalid);
        }
        self.other_effort += 1;
        let risk = match self.best() {
            ..=READABLE => Risk::None,
            _ if self.is_desperate() => Risk::Mixed,
            _ => Risk::Untested,
        };
        let broken = self.shape.broken_by(text);
        let is_forbidden = match may_break {
            Some(allowed) => !broken.is_subset(allowed),
            None => self.shape.forbids(&broken, risk),
        };
        if is_forbidden {
            return Ok(Verdict::Invalid);
        }
        let Some(expected) = self.trials.expected(text) else { return Ok(Verdict::Invalid) };
        let has_own_answer = self.is_own_answer(expected.as_deref());
        let answer = expected.as_deref().unwrap_or_default();
        let breaks_promise = self.promise.is_some_and(|it| !(it.is_kept_by)(text, answer));
        if breaks_promise || (has_own_answer && self.shuns_own_answer) {
            return Ok(Verdict::Invalid);
        }

        let reply = self.trials.reply(text)?;
        self.passes += usize::from(reply.is_right(expected.as_deref()));
        let way = reply.wrong_way(expected.as_deref()).filter(|way| self.is_sought(way));
        let Some(way) = way else { return Ok(Verdict::Lost) };
        for &size in broken.iter().filter(|_| may_break.is_none()) {
            self.shape.test(size, self.trials)?;
            if self.shape.forbids(&broken, risk) {
                return Ok(Verdict::Lost);
            }
        }

        self.way.get_or_insert(way);
        let is_spoiler =
            has_own_answer || self.secret.as_ref().is_some_and(|secret| secret.is_close_to(text));
        if !is_spoiler && text.len() <= self.best() {
            self.cases.push(Case { text: text.to_owned(), expected, reply });
            self.trials.clock.note_case(text);
        }
        Ok(Verdict::Shows)
    }

    /// A cut that turns too high into too low may have slipped to another bug.
    fn is_sought(&self, way: &Way) -> bool {
        let keeps_direction = self.shape.may_cut && !self.is_desperate();
        match &self.way {
            Some(sought) if keeps_direction => way == sought,
            Some(sought) => way.is_of_kind(sought),
            None => true,
        }
    }

    fn is_own_answer(&self, answer: Option<&str>) -> bool {
        self.secret.as_ref().is_some_and(|secret| secret.is_answer(answer))
    }
}
