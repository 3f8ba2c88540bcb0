//! Asking the referee and the suspect, and remembering what they said.

use std::time::Duration;

use rustc_hash::FxHashMap;

use super::clock::Clock;
use super::input::Form;
use super::referee::{PATIENCE, Referee, Ruling};
use super::reply::Reply;
use super::supply::Supply;
use crate::Result;
use crate::process::Stopwatch;
use crate::reduce::fingerprint;

/// Added to every limit, for a machine that is busy.
const GRACE: Duration = Duration::from_millis(500);

/// The solver that may be wrong.
pub(super) trait Suspect {
    /// # Errors
    /// If it cannot be started, or is called wrongly.
    fn ask(&mut self, file: &str, must_stop: &dyn Fn() -> bool) -> Result<Reply>;
}

pub(super) struct Trials<'a> {
    pub suspect: Box<dyn Suspect + 'a>,
    /// Without one, only a failure shows that the suspect is wrong.
    pub referee: Option<Box<dyn Referee + 'a>>,
    pub supply: &'a Supply<'a>,
    pub clock: &'a Clock<'a>,
    /// The form in which the suspect gets its texts.
    pub form: Form,
    rulings: FxHashMap<u64, Ruling>,
    replies: FxHashMap<u64, Reply>,
    /// How long files of some lengths took the suspect.
    times: Vec<(usize, Duration)>,
}

impl<'a> Trials<'a> {
    pub fn new(
        suspect: Box<dyn Suspect + 'a>,
        referee: Option<Box<dyn Referee + 'a>>,
        supply: &'a Supply<'a>,
        clock: &'a Clock<'a>,
    ) -> Self {
        let (rulings, replies, times) = Default::default();
        Self { suspect, referee, supply, clock, form: Form::OF_SITE, rulings, replies, times }
    }

    pub fn rule(&mut self, name: &str, text: &str, limit: Duration) -> Ruling {
        let Some(referee) = &mut self.referee else { return Ruling::Valid(None) };
        referee.rule(name, text, limit, self.clock)
    }

    /// `None` for a text that is no input. Else its answer, unless there is no referee.
    #[allow(clippy::option_option, reason = "so that `?` skips a text that is no input")]
    pub fn expected(&mut self, text: &str) -> Option<Option<String>> {
        let key = fingerprint(text);
        if !self.rulings.contains_key(&key) {
            let ruling = match self.rule("", text, PATIENCE) {
                // There may be a million of these, and nobody reads them.
                Ruling::Refused(_) => Ruling::Refused(String::new()),
                ruling => ruling,
            };
            self.rulings.insert(key, ruling);
        }
        if let Ruling::Valid(answer) = &self.rulings[&key] { Some(answer.clone()) } else { None }
    }

    /// False too for a text that is no input.
    pub fn is_right(&mut self, text: &str) -> Result<bool> {
        let Some(expected) = self.expected(text) else { return Ok(false) };
        Ok(self.reply(text)?.is_right(expected.as_deref()))
    }

    pub fn reply(&mut self, text: &str) -> Result<Reply> {
        self.reply_within(text, self.form, self.limit(text))
    }

    /// A whole input may take most of the time that is left.
    pub fn reply_to_whole(&mut self, text: &str, form: Form) -> Result<Reply> {
        self.reply_within(text, form, self.clock.left() * 2 / 3)
    }

    fn reply_within(&mut self, text: &str, form: Form, limit: Duration) -> Result<Reply> {
        let file = form.file(text);
        if let Some(reply) = self.replies.get(&fingerprint(&file)) {
            return Ok(reply.clone());
        }
        let start = Stopwatch::start();
        self.clock.count_try();
        let reply = self.suspect.ask(&file, &self.clock.alarm(limit))?;
        self.remember(&file, reply.clone(), Some(start.elapsed()).filter(|&time| time < limit));
        Ok(reply)
    }

    /// There is no `time` if the suspect was stopped.
    pub fn remember(&mut self, file: &str, reply: Reply, time: Option<Duration>) {
        // A failure may come long before the work is done.
        self.times.extend(reply.answer().and(time).map(|time| (file.len(), time)));
        self.replies.insert(fingerprint(file), reply);
    }

    /// Runs the suspect even if the time is up, but then only briefly.
    pub fn reply_afresh(&mut self, text: &str, form: Form) -> Result<Reply> {
        let start = Stopwatch::start();
        let limit = self.limit(text).min(self.clock.left() + GRACE);
        let must_stop = || start.elapsed() > if self.clock.is_up() { GRACE } else { limit };
        self.clock.count_try();
        self.suspect.ask(&form.file(text), &must_stop)
    }

    /// A few times what the suspect has needed for a text that is at least as long, or else nearly so.
    fn limit(&self, text: &str) -> Duration {
        let needed = |least: usize| {
            let times = self.times.iter().filter(|(length, _)| *length >= least);
            times.map(|&(_, time)| time).min()
        };
        let longest = self.clock.allowed / 12;
        let limit = match (needed(text.len()), needed(text.len() / 2)) {
            (Some(time), _) => 4 * time,
            (None, Some(time)) => longest.min(20 * time),
            (None, None) => longest,
        };
        limit + GRACE
    }
}
