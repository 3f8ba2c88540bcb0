//! `guesses.jsonl`: every answer that was sent, and what that rules out.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::calendar;
use super::verdict::Verdict;
use crate::date::Date;
use crate::error::Source;
use crate::files::{cannot, read, shown};
use crate::storage::{lock, write_over};
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Date")]
struct StoredDate {
    year: u16,
    day: u8,
}

#[derive(Serialize, Deserialize)]
struct Guess {
    #[serde(flatten, with = "StoredDate")]
    date: Date,
    part: u8,
    answer: String,
    verdict: Verdict,
    /// In seconds since 1970.
    #[serde(default)]
    at: u64,
    /// The seconds from `at` for which the site takes no answer.
    #[serde(default)]
    wait: u32,
    /// Of an answer that got no verdict: the account whose token may be why.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    account: Option<String>,
}

/// The guesses of one part.
pub(crate) struct Guesses {
    path: PathBuf,
    /// The whole file, so that fields which a later version wrote are written back.
    lines: Vec<String>,
    earlier: Vec<Guess>,
    date: Date,
    part: u8,
}

impl Guesses {
    /// The guesses that are kept with the inputs in `folder`.
    pub fn read(folder: &Path, date: Date, part: u8) -> Result<Self> {
        let path = folder.join("guesses.jsonl");
        let source = Source::open(&shown(&path), read(&path)?.unwrap_or_default());
        let lines = Vec::from_iter(source.text.lines().filter(|line| !line.trim().is_empty()));
        let parse = |line: &&str| {
            serde_json::from_str(line)
                .map_err(|_| Error::at(line, "this line is not a guess: mend it or remove it"))
        };
        let mut earlier = lines.iter().map(parse).collect::<Result<Vec<Guess>>>()?;
        earlier.retain(|guess| (guess.date, guess.part) == (date, part));
        Ok(Self {
            path,
            lines: lines.into_iter().map(str::to_owned).collect(),
            earlier,
            date,
            part,
        })
    }

    /// Whoever adds guesses holds this from before reading them, so that two commands cannot send the same one.
    pub fn lock(folder: &Path, on_wait: impl FnOnce()) -> Result<File> {
        lock(&folder.join(".submit.lock"), on_wait)
    }

    pub fn accepted(&self) -> Option<&str> {
        self.with(Verdict::Right).last()
    }

    /// When the site will take another answer.
    pub fn next_turn(&self) -> Duration {
        // A guess from the future, by a clock that was put back since, costs one wait and no more.
        let end =
            |guess: &Guess| guess.at.min(calendar::now().as_secs() + 1) + u64::from(guess.wait);
        Duration::from_secs(self.earlier.last().filter(|guess| guess.wait > 0).map_or(0, end))
    }

    /// Why the site's verdicts show that `answer` is wrong.
    pub fn disproof(&self, answer: &str) -> Option<String> {
        if let Some(accepted) = self.accepted() {
            return (accepted != answer).then(|| format!("the site has accepted {accepted}"));
        }
        for (verdict, name) in [
            (Verdict::Wrong, "wrong"),
            (Verdict::TooHigh, "too high"),
            (Verdict::TooLow, "too low"),
        ] {
            if self.with(verdict).any(|guess| guess == answer) {
                return Some(format!("it was sent already, and was {name}"));
            }
        }
        let number: i128 = answer.parse().ok()?;
        match self.bounds() {
            (Some(low), _) if number <= low => Some(format!("{low} was too low")),
            (_, Some(high)) if number >= high => Some(format!("{high} was too high")),
            _ => None,
        }
    }

    /// Whether `answer` was sent with no verdict coming back, unless a token that has since been replaced may be why.
    pub fn was_lost(&self, answer: &str, account: &str) -> bool {
        self.earlier.iter().any(|guess| {
            (guess.verdict, &*guess.answer) == (Verdict::Unknown, answer)
                && guess.account.as_ref().is_none_or(|doubted| doubted == account)
        })
    }

    /// The greatest number that was too low, and the least that was too high.
    pub fn bounds(&self) -> (Option<i128>, Option<i128>) {
        let numbers = |verdict| self.with(verdict).filter_map(|guess| guess.parse::<i128>().ok());
        (numbers(Verdict::TooLow).max(), numbers(Verdict::TooHigh).min())
    }

    /// Stores `answer` as [`Verdict::Unknown`] before it is sent, so that a kill cannot lose it.
    /// [`Self::add`] or [`Self::withdraw`] takes that line out again.
    pub fn announce(&self, answer: &str) -> Result<()> {
        self.write(Some(&line_of(&self.guess(answer, Verdict::Unknown, None))?))
    }

    pub fn withdraw(&self) -> Result<()> {
        self.write(None)
    }

    pub fn add(&mut self, answer: &str, verdict: Verdict, wait: Option<Duration>) -> Result<()> {
        self.push(self.guess(answer, verdict, wait))
    }

    /// An answer that got no verdict, perhaps because the token of `account` is malformed.
    pub fn add_lost(&mut self, answer: &str, account: Option<&str>) -> Result<()> {
        let account = account.map(str::to_owned);
        self.push(Guess { account, ..self.guess(answer, Verdict::Unknown, None) })
    }

    fn push(&mut self, guess: Guess) -> Result<()> {
        self.lines.push(line_of(&guess)?);
        self.earlier.push(guess);
        self.write(None)
    }

    fn with(&self, verdict: Verdict) -> impl Iterator<Item = &str> {
        let guesses = self.earlier.iter().filter(move |guess| guess.verdict == verdict);
        guesses.map(|guess| guess.answer.as_str())
    }

    fn guess(&self, answer: &str, verdict: Verdict, wait: Option<Duration>) -> Guess {
        // Rounded up, so that a wait never ends early.
        let at = calendar::now().as_secs() + 1;
        let wait = wait.unwrap_or_default().as_secs() as u32;
        let (date, part, answer) = (self.date, self.part, answer.to_owned());
        Guess { date, part, answer, verdict, at, wait, account: None }
    }

    fn write(&self, extra: Option<&String>) -> Result<()> {
        let text: String = self.lines.iter().chain(extra).flat_map(|line| [line, "\n"]).collect();
        if text.is_empty() {
            return std::fs::remove_file(&self.path)
                .map_err(|error| cannot("remove", &self.path, error));
        }
        write_over(&self.path, text.as_bytes())
    }
}

fn line_of(guess: &Guess) -> Result<String> {
    serde_json::to_string(guess).map_err(Error::new)
}
