//! Syntax Scoring: keep the open brackets on a stack. A line is corrupted where a closing bracket
//! does not match the top, and otherwise the stack, read from the top, completes it.

mod reference;

use aoc_core::prelude::*;

#[input]
fn subsystem(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("([{<>}])")))
}

#[day(10, answer = (244968, 467718617))]
#[example(answer = (26337, 23))]
fn scores(lines: &[&str]) -> Result<(u64, Result<u128>)> {
    let (mut errors, mut completions, mut open) = (0, Vec::new(), Vec::new());
    'lines: for (line, number) in lines.iter().zip(1..) {
        open.clear();
        for kind in line.bytes().map(kind) {
            if kind > 0 {
                open.push(kind);
                continue;
            }
            let Some(last) = open.pop() else { bail!("line {number} closes more than it opens") };
            if last != -kind {
                errors += [3, 57, 1197, 25137][(-kind - 1) as usize];
                continue 'lines;
            }
        }
        ensure!(!open.is_empty(), "line {number} is neither corrupted nor incomplete");
        // Only the middle score has to fit.
        let add = |score: u128, &kind: &i8| score.saturating_mul(5).saturating_add(kind as u128);
        completions.push(open.iter().rfold(0, add));
    }
    Ok((errors, middle(completions)))
}

/// A bracket's points in a completion, negative if it closes.
fn kind(symbol: u8) -> i8 {
    match symbol {
        b'(' => 1,
        b'[' => 2,
        b'{' => 3,
        b'<' => 4,
        b')' => -1,
        b']' => -2,
        b'}' => -3,
        _ => -4,
    }
}

fn middle(mut scores: Vec<u128>) -> Result<u128> {
    let count = scores.len();
    ensure!(count % 2 == 1, "{count} lines are incomplete, so none is in the middle");
    let middle = *scores.select_nth_unstable(count / 2).1;
    ensure!(middle < u128::MAX, "the middle score passes the limit of 128 bits");
    Ok(middle)
}
