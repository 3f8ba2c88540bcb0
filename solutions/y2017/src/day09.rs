//! Stream Processing. A group is `{..}` round a list of groups and garbage. Garbage is `<..>` round anything,
//! and in it `!` cancels the next character. Part 1 adds up how deep each group lies. Part 2 counts the
//! characters of garbage, without the cancelled ones and their `!`.
//!
//! No tree has to be built. One pass keeps the depth, and adds it to the score at each `{`. Garbage is read by a
//! loop of its own, so that the braces in it are never seen as groups.

mod inputs;

use std::str::CharIndices;

use aoc_core::prelude::*;

#[input]
fn stream(text: &str) -> Result<&str> {
    parse!(text, " {:any}")
}

/// What was read last, which says what may follow.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Opening,
    Comma,
    /// A whole group, or a piece of garbage.
    Item,
}

#[day(9, answer = (11171, 5642))]
#[example(answer = (15, 6))]
fn score_and_garbage(stream: &str) -> Result<(usize, usize)> {
    let mut score = 0;
    let mut garbage = 0;
    let mut depth = 0;
    let mut after = After::Opening;
    let mut symbols = stream.char_indices();
    while let Some((place, symbol)) = symbols.next() {
        let fail = |message: &str| Error::at(&stream[place..], message);
        after = match symbol {
            '{' if after != After::Item => {
                depth += 1;
                score += depth;
                After::Opening
            }
            '<' if after != After::Item => {
                garbage +=
                    read_garbage(&mut symbols).ok_or_else(|| fail("this garbage never ends"))?;
                After::Item
            }
            '}' if after != After::Comma && depth > 0 => {
                depth -= 1;
                After::Item
            }
            ',' if after == After::Item && depth > 0 => After::Comma,
            _ => return Err(fail(&format!("{symbol:?} cannot stand here"))),
        };
    }
    ensure!(depth == 0, "the stream ends inside a group");
    Ok((score, garbage))
}

/// Reads on to just after the closing `>`, and gives the characters that count.
fn read_garbage(symbols: &mut CharIndices) -> Option<usize> {
    let mut count = 0;
    loop {
        match symbols.next()? {
            (_, '>') => return Some(count),
            (_, '!') => _ = symbols.next(),
            _ => count += 1,
        }
    }
}
