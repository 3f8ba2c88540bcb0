//! What the site says to an answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::page::{Block, Page};

/// No wait that the site names comes near this.
const LONGEST_WAIT: u64 = 24 * 3600;

/// The names are stored in `guesses.jsonl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Right,
    Wrong,
    TooHigh,
    TooLow,
    /// Not judged.
    TooSoon,
    /// Sent, but no verdict came.
    #[serde(other)]
    Unknown,
}

pub(crate) struct Response {
    pub verdict: Verdict,
    /// There is no verdict, as the part is solved already or still locked.
    pub is_wrong_level: bool,
    /// There is no verdict, as the site does not know the token.
    pub is_logged_out: bool,
    /// The answer is right for another account's input.
    pub is_anothers: bool,
    /// Before the next answer.
    pub wait: Option<Duration>,
    pub text: String,
}

impl Response {
    pub fn parse(html: &str) -> Self {
        let page = Page::parse(html);
        let blocks = if page.blocks.is_empty() { &page.rest } else { &page.blocks };
        let text = Vec::from_iter(blocks.iter().map(Block::words)).join(" ");
        let plain = text.to_lowercase().replace('’', "'");
        let says = |phrase| plain.contains(phrase);
        let verdict = match says("that's not the right answer") {
            true if says("your answer is too high") => Verdict::TooHigh,
            true if says("your answer is too low") => Verdict::TooLow,
            true => Verdict::Wrong,
            _ if says("you gave an answer too recently") => Verdict::TooSoon,
            _ if says("that's the right answer") => Verdict::Right,
            _ if says("you've finished every puzzle") => Verdict::Right,
            _ => Verdict::Unknown,
        };
        let wait = time_left(&plain).or_else(|| penalty(&plain));
        Self {
            verdict,
            is_wrong_level: says("you don't seem to be solving the right level"),
            is_logged_out: page.is_logged_out && verdict == Verdict::Unknown,
            is_anothers: says("the right answer for someone else"),
            wait: wait.map(|seconds| Duration::from_secs(seconds.min(LONGEST_WAIT))),
            text,
        }
    }
}

/// "you have 2m 16s left to wait".
fn time_left(text: &str) -> Option<u64> {
    let (_, amounts) = text.split_once(" left to wait")?.0.rsplit_once("you have ")?;
    let amounts = amounts.split(' ').map(|amount| {
        let (number, unit) = amount.split_at(amount.find(char::is_alphabetic)?);
        seconds(number, unit)
    });
    amounts.sum()
}

/// "please wait one minute", "please wait 5 minutes".
fn penalty(text: &str) -> Option<u64> {
    let mut words = text.split_once("please wait ")?.1.split(' ');
    seconds(&words.next()?.replace("one", "1"), words.next()?)
}

fn seconds(number: &str, unit: &str) -> Option<u64> {
    let (_, size) =
        [('s', 1), ('m', 60), ('h', 3600)].into_iter().find(|&(c, _)| unit.starts_with(c))?;
    Some(u64::from(number.parse::<u32>().ok()?) * size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_are_read_in_every_form() {
        for (phrase, seconds) in [
            ("You have to pause. You have 2s left to wait.", Some(2)),
            ("You have 2m\n 16s left to wait.", Some(136)),
            ("Please wait one minute before trying again.", Some(60)),
            ("After so many, please wait 15 minutes before trying again.", Some(900)),
            ("Please wait your turn.", None),
        ] {
            let wait = Response::parse(&format!("<article><p>{phrase}</p></article>")).wait;
            assert_eq!(wait, seconds.map(Duration::from_secs), "{phrase}");
        }
    }
}
