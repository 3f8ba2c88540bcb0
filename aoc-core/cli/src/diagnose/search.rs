//! The search for a small case, and how its tries are spent.

use std::collections::BTreeSet;
use std::time::Duration;

use super::reply::{Reply, Way};
use super::shape::{Doubt, Shape};
use super::spoiler::Secret;
use super::trials::Trials;
use crate::Result;
use crate::process::Stopwatch;
use crate::reduce::{Regularity, Verdict, reduce};

/// In bytes. A case this short is not worth the risk of breaking a regularity of the input.
const TINY: usize = 20;
/// One this short is not worth a second start.
const SMALL: usize = 30;
/// One this short can be worked through by hand. A case from elsewhere might show another bug, so none is sought.
const HANDY: usize = 100;
/// For a longer one the search goes on to the end of its time.
pub(super) const READABLE: usize = 700;

/// For one start, before another has its turn.
const TRIES: usize = 250;
/// So many cuts in a row that come to nothing end a turn too.
const VAIN_CUTS: usize = 1500;
const STARTS: usize = 3;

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
    /// How the suspect is wrong. If that is not known yet, the first wrong answer decides.
    way: Option<Way>,
    /// Each is no longer than the one before, and none is a spoiler.
    pub cases: Vec<Case>,
    /// The first failure that was seen while there was no `way`.
    failure: Option<(String, Way)>,
    /// False if our generated inputs would be unfair to the suspect.
    pub may_generate: bool,
    /// How often the suspect was right.
    pub passes: usize,
    keeps_direction: bool,
    shuns_own_answer: bool,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(
        trials: &'s mut Trials<'a>,
        shape: Shape,
        secret: Option<Secret>,
        way: Option<Way>,
    ) -> Self {
        Self {
            trials,
            shape,
            secret,
            way,
            cases: Vec::new(),
            failure: None,
            may_generate: true,
            passes: 0,
            keeps_direction: true,
            shuns_own_answer: false,
        }
    }

    /// `input` is what the shape was taken from. If there is a `way`, the suspect is wrong on it.
    pub fn cut_down(&mut self, input: &str) -> Result<()> {
        let pieces = self.shape.pieces.clone();
        // A piece that is already wrong saves the dearest tries.
        let cheap = pieces.iter().filter(|piece| 8 * piece.len() <= input.len());
        let mut unused = cheap.cloned().chain(self.way.is_some().then(|| input.to_owned()));
        self.start_from(&mut unused, 1, usize::MAX, 0)?;
        // An input that resists cutting, such as a maze, would resist again.
        let resists =
            self.best() > READABLE && self.trials.supply.generator.is_some() && self.may_generate;
        for round in 0..=STARTS as u64 {
            if self.best() <= SMALL || resists || self.trials.clock.is_up() {
                break;
            }
            let longest = self.best().saturating_mul(20).min(input.len() / 4);
            let more = if round == 0 {
                pieces.clone()
            } else {
                self.shape.more_pieces(input, self.trials, round)
            };
            let mut more = more.into_iter().filter(|piece| piece.len() <= longest);
            self.start_from(&mut more, 1, TRIES, SMALL)?;
        }
        if self.cases.is_empty() && !self.shape.last_resort.is_empty() {
            self.shape.fewest_lines = 0;
            self.shape.is_hopeless = true;
            self.start_from(&mut self.shape.last_resort.clone().into_iter(), 1, TRIES, 0)?;
        }
        self.try_generated()?;
        self.finish()
    }

    /// Cuts nothing, and takes the shortest of `input` and our generated ones that shows the bug.
    pub fn pick_whole(&mut self, input: &str) -> Result<()> {
        self.keeps_direction = false;
        let supply = self.trials.supply;
        let texts = supply.small().take(2 * TRIES).chain(supply.full_size().take(STARTS));
        for text in self.way.is_some().then(|| input.to_owned()).into_iter().chain(texts) {
            if self.best() <= HANDY || self.trials.clock.is_up() {
                break;
            }
            if text.len() < self.best() {
                self.judge(&text, None)?;
            }
        }
        Ok(())
    }

    /// If nothing has been found yet, any input that the puzzle allows will do, and a failure too.
    pub fn go_further(&mut self) -> Result<()> {
        if self.way.is_some() {
            return Ok(());
        }
        self.shape = Shape::default();
        self.start_from(&mut self.trials.supply.odd.iter().cloned(), 1, usize::MAX, 0)?;
        self.try_generated()?;
        if let (None, Some((text, way))) = (&self.way, self.failure.take()) {
            self.way = Some(way);
            self.start_from(&mut std::iter::once(text), 1, usize::MAX, 0)?;
        }
        Ok(())
    }

    fn try_generated(&mut self) -> Result<()> {
        if !self.may_generate {
            return Ok(());
        }
        let mut made = self.trials.supply.small();
        self.start_from(&mut made, 2 * STARTS, 2 * TRIES, HANDY)?;
        // Only where the suspect is known to be wrong is it sure that there is more to find.
        self.start_from(&mut made, usize::from(self.way.is_some()) * 100, usize::MAX, READABLE)
    }

    /// Gives the best case the rest of the time, if it can use it.
    fn finish(&mut self) -> Result<()> {
        self.keeps_direction = self.best() <= READABLE;
        let start = self.cases.last().map(|case| case.text.clone());
        let own =
            self.secret.as_ref().filter(|_| self.way.is_some()).map(|secret| secret.text.clone());
        start.or(own).map_or(Ok(()), |start| self.cut(&start, true))
    }

    fn best(&self) -> usize {
        self.cases.last().map_or(usize::MAX, |case| case.text.len())
    }

    /// Cuts down up to `count` texts on which the suspect is wrong, until a case has at most `enough` bytes.
    fn start_from(
        &mut self,
        texts: &mut impl Iterator<Item = String>,
        mut count: usize,
        tries: usize,
        enough: usize,
    ) -> Result<()> {
        let last_try = self.trials.clock.tries().saturating_add(tries);
        while count > 0
            && self.best() > enough
            && self.trials.clock.tries() < last_try
            && !self.trials.clock.is_up()
        {
            let Some(text) = texts.next() else { break };
            let is_new = self.cases.iter().all(|case| case.text != text);
            let is_worthwhile = is_new && text.len() <= self.best().saturating_mul(20);
            if is_worthwhile && self.judge(&text, None)? == Verdict::Shows {
                self.cut(&text, false)?;
                count -= 1;
            }
        }
        Ok(())
    }

    /// First with all the regularities that the text has, so that the bug is pinned down before any is given up.
    fn cut(&mut self, start: &str, is_last: bool) -> Result<()> {
        if self.trials.supply.structure.is_program {
            return Ok(());
        }
        let broken = self.shape.regularities.broken_by(start);
        let mut end = self.cut_within(start, Some(&broken), is_last)?;
        // What resists cutting is left for the last turn.
        if end.len() > TINY && (is_last || end.len() <= READABLE.max(start.len() / 2)) {
            end = self.cut_within(&end, None, is_last)?;
        }
        let expected = self.trials.expected(&end).flatten();
        if !self.shuns_own_answer
            && self.secret.as_ref().is_some_and(|secret| secret.is_answer(expected.as_deref()))
        {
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
        let last_try = clock.tries() + TRIES;
        let mut vain_cuts = 0;
        let mut last_gain = Stopwatch::start();
        let spared = match (is_last, may_break) {
            (true, None) => Duration::ZERO,
            (true, Some(_)) => clock.left() / 2,
            (false, _) => clock.left() * 2 / 3,
        };
        let mut trouble = Ok(());
        let end = reduce(start, &mut |text| {
            let has_had_its_turn = clock.tries() > last_try
                || vain_cuts > VAIN_CUTS
                || last_gain.elapsed() > clock.allowed / 12;
            if clock.left() <= spared || (has_had_its_turn && !is_last) {
                return Verdict::Stop;
            }
            let verdict = self.judge(text, may_break).unwrap_or_else(|error| {
                trouble = Err(error);
                Verdict::Stop
            });
            vain_cuts += 1;
            if verdict == Verdict::Shows {
                vain_cuts = 0;
                last_gain = Stopwatch::start();
            }
            verdict
        });
        trouble.map(|()| end)
    }

    /// The cheap questions come first. With no `may_break`, the text may break any regularity that the suspect can do without.
    fn judge(&mut self, text: &str, may_break: Option<&BTreeSet<Regularity>>) -> Result<Verdict> {
        let doubt = match self.best() {
            ..=HANDY => Doubt::None,
            length
                if length <= READABLE
                    || self.trials.clock.left() > self.trials.clock.allowed / 2 =>
            {
                Doubt::Untested
            }
            _ => Doubt::Mixed,
        };
        let broken = self.shape.regularities.broken_by(text);
        let is_forbidden = match may_break {
            Some(allowed) => !broken.is_subset(allowed),
            None => self.shape.forbids(&broken, doubt),
        };
        let has_shape = !is_forbidden && self.shape.is_long_enough(text);
        let Some(expected) = has_shape.then(|| self.trials.expected(text)).flatten() else {
            return Ok(Verdict::Invalid);
        };
        let has_own_answer =
            self.secret.as_ref().is_some_and(|secret| secret.is_answer(expected.as_deref()));
        if has_own_answer && self.shuns_own_answer {
            return Ok(Verdict::Invalid);
        }

        let reply = self.trials.reply(text)?;
        self.passes += usize::from(reply.is_right(expected.as_deref()));
        let Some(way) = reply.wrong_way(expected.as_deref()) else { return Ok(Verdict::Lost) };
        match &self.way {
            None if way.is_failure() => {
                self.failure.get_or_insert((text.to_owned(), way));
                return Ok(Verdict::Lost);
            }
            Some(sought) if way != *sought && (self.keeps_direction || !way.is_of_kind(sought)) => {
                return Ok(Verdict::Lost);
            }
            _ => {}
        }
        for &regularity in broken.iter().filter(|_| may_break.is_none()) {
            self.shape.test(regularity, self.trials)?;
            if self.shape.forbids(&broken, doubt) {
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
}
