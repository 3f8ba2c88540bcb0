//! Asking the referee and the suspect, and remembering what they said.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::clock::{Clock, Progress};
use super::referee::{Referee, Ruling};
use super::reply::Reply;
use super::solver::Solver;
use crate::Result;
use crate::files::{InputFile, Kind};
use crate::reduce::fingerprint;

/// Added to every limit, for a machine that is busy.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Trials<'a> {
    pub(super) suspect: Solver<'a>,
    pub(super) referee: Referee<'a>,
    pub(super) clock: &'a Clock<'a>,
    /// Whether the suspect gets its texts with a line end after the last line.
    pub(super) ends_line: bool,
    rulings: FxHashMap<u64, Ruling>,
    replies: FxHashMap<(u64, bool), Reply>,
    /// How long texts of some lengths took the suspect.
    times: Vec<(usize, Duration)>,
}

impl<'a> Trials<'a> {
    pub fn new(suspect: Solver<'a>, referee: Referee<'a>, clock: &'a Clock<'a>) -> Self {
        let (rulings, replies, times) = Default::default();
        Self { suspect, referee, clock, ends_line: true, rulings, replies, times }
    }

    /// `None` for a text that is no input. Else its answer, unless there is no referee.
    #[allow(clippy::option_option, reason = "so that `?` skips a text that is no input")]
    pub(super) fn expected(&mut self, text: &str) -> Option<Option<String>> {
        let ruling = self.rulings.entry(fingerprint(text)).or_insert_with(|| {
            let input =
                InputFile { kind: Kind::Other, name: String::new(), text: Ok(text.to_owned()) };
            match self.referee.rule(input, self.clock) {
                // There may be a million of these, and nobody reads them.
                Ruling::Refused(_) => Ruling::Refused(String::new()),
                ruling => ruling,
            }
        });
        if let Ruling::Valid(answer) = ruling { Some(answer.clone()) } else { None }
    }

    pub(super) fn reply(&mut self, text: &str) -> Result<Reply> {
        self.reply_within(text, self.ends_line, self.limit(text))
    }

    pub(super) fn reply_within(
        &mut self,
        text: &str,
        ends_line: bool,
        limit: Duration,
    ) -> Result<Reply> {
        let key = (fingerprint(text), ends_line || !self.suspect.sees_line_end());
        if let Some(reply) = self.replies.get(&key) {
            return Ok(reply.clone());
        }
        let (start, clock) = (Instant::now(), self.clock);
        let reply = self.run(text, ends_line, || clock.is_up() || start.elapsed() > limit)?;
        // A failure may come long before the work is done.
        if reply.answer().is_some() {
            self.times.push((text.len(), start.elapsed()));
        }
        self.replies.insert(key, reply.clone());
        Ok(reply)
    }

    /// Runs the suspect even if the time is up, but then only briefly.
    pub(super) fn reply_afresh(&mut self, text: &str, ends_line: bool) -> Result<Reply> {
        let (start, clock, limit) = (Instant::now(), self.clock, self.limit(text));
        self.run(text, ends_line, || start.elapsed() > if clock.is_up() { GRACE } else { limit })
    }

    fn run(&mut self, text: &str, ends_line: bool, must_stop: impl Fn() -> bool) -> Result<Reply> {
        self.clock.progress.update(|old| Progress { tries: old.tries + 1, ..old });
        self.suspect.ask(&[text, if ends_line { "\n" } else { "" }].concat(), must_stop)
    }

    /// A few times what the suspect has needed for a text that is at least as long.
    pub(super) fn limit(&self, text: &str) -> Duration {
        let longer = self.times.iter().filter(|(length, _)| *length >= text.len());
        longer.map(|&(_, time)| 4 * time).min().unwrap_or(self.clock.allowed / 12) + GRACE
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = &Reply> {
        self.replies.values()
    }
}
