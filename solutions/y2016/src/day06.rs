//! Signals and Noise: a message is repeated with errors. Take each column's most common letter
//! (part 1), or its least common (part 2).
//!
//! A letter that a column lacks is not its least common. A tie is an error.

mod inputs;

use aoc_core::prelude::*;

/// For each column, the letters that it has, with their counts, the rarest first.
type Tally = Vec<(usize, char)>;

#[input]
fn tallies(text: &str) -> Result<Vec<Tally>> {
    let messages = parse!(text, grid(byte_of("a-z")))?;
    let tally = |x| {
        let mut counts = [0; 26];
        for letter in messages.column(x) {
            counts[usize::from(letter - b'a')] += 1;
        }
        let mut tally: Tally = counts.into_iter().zip('a'..='z').collect();
        tally.retain(|&(count, _)| count > 0);
        tally.sort();
        tally
    };
    Ok((0..messages.width()).map(tally).collect())
}

#[day(6, part = 1, answer = "pjjvjjcg")]
#[example(answer = "snow")]
fn most_common(tallies: &[Tally]) -> Result<String> {
    (1..).zip(tallies).map(|(column, tally)| clear_first(column, tally.iter().rev())).collect()
}

#[day(6, part = 2, answer = "nuahsdxc")]
#[example(answer = "klab")]
fn least_common(tallies: &[Tally]) -> Result<String> {
    (1..).zip(tallies).map(|(column, tally)| clear_first(column, tally.iter())).collect()
}

fn clear_first<'a>(
    column: usize,
    mut ranking: impl Iterator<Item = &'a (usize, char)>,
) -> Result<char> {
    let &(count, letter) = ranking.next().ok_or("there are no messages")?;
    if let Some(&(next_count, next)) = ranking.next() {
        ensure!(next_count != count, "{letter:?} and {next:?} tie in column {column}");
    }
    Ok(letter)
}
