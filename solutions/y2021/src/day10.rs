//! Syntax Scoring: each line is brackets of four kinds. A line is corrupted if a bracket closes the
//! wrong kind, and otherwise it is incomplete. Part 1 scores the first wrong bracket of each corrupted
//! line. Part 2 scores the brackets that would complete each other line, and takes the middle score.
//!
//! Keep the open brackets on a stack. A closing bracket must match the top. What is left at the end
//! of the line, read from the top, is what completes it.
//!
//! A line that is complete, or that closes more than it opens, is an error.

mod inputs;

use aoc_core::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Round,
    Square,
    Curly,
    Angle,
}

impl Bracket {
    fn of(symbol: u8) -> Self {
        match symbol {
            b'(' | b')' => Self::Round,
            b'[' | b']' => Self::Square,
            b'{' | b'}' => Self::Curly,
            _ => Self::Angle,
        }
    }

    fn error_points(self) -> u64 {
        match self {
            Self::Round => 3,
            Self::Square => 57,
            Self::Curly => 1197,
            Self::Angle => 25137,
        }
    }

    fn completion_points(self) -> u128 {
        match self {
            Self::Round => 1,
            Self::Square => 2,
            Self::Curly => 3,
            Self::Angle => 4,
        }
    }
}

enum Verdict {
    Corrupted { wrong: Bracket },
    Incomplete { open: Vec<Bracket> },
}

#[input]
fn subsystem(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("([{<>}])")))
}

#[day(10, answer = (244968, 467718617))]
#[example(answer = (26337, 23))]
fn scores(lines: &[&str]) -> Result<(u64, Result<u128>)> {
    let mut errors = 0;
    let mut completions = Vec::new();
    for line in lines {
        match check(line)? {
            Verdict::Corrupted { wrong } => errors += wrong.error_points(),
            Verdict::Incomplete { open } => completions.push(completion_score(&open)),
        }
    }
    Ok((errors, middle(completions)))
}

fn check(line: &str) -> Result<Verdict> {
    let mut open = Vec::new();
    for symbol in line.bytes() {
        let bracket = Bracket::of(symbol);
        if matches!(symbol, b'(' | b'[' | b'{' | b'<') {
            open.push(bracket);
            continue;
        }
        let top =
            open.pop().ok_or_else(|| Error::at(line, "this line closes more than it opens"))?;
        if top != bracket {
            return Ok(Verdict::Corrupted { wrong: bracket });
        }
    }
    if open.is_empty() {
        return Err(Error::at(line, "this line is neither corrupted nor incomplete"));
    }
    Ok(Verdict::Incomplete { open })
}

/// A huge score stops at `u128::MAX`. It still sorts last, and only the middle score has to fit.
fn completion_score(open: &[Bracket]) -> u128 {
    let mut score: u128 = 0;
    for bracket in open.iter().rev() {
        score = score.saturating_mul(5).saturating_add(bracket.completion_points());
    }
    score
}

fn middle(mut scores: Vec<u128>) -> Result<u128> {
    let count = scores.len();
    ensure!(count % 2 == 1, "{count} lines are incomplete, so none is in the middle");
    scores.sort_unstable();
    let middle = scores[count / 2];
    if middle == u128::MAX {
        return Err(Error::over_limit("the middle score passes the limit of 128 bits"));
    }
    Ok(middle)
}
