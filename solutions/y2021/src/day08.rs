//! Seven Segment Search: the wires of a display are mixed up. Each entry shows which wires are lit
//! for the ten digits, in no order, and then for four output digits. Part 1 counts the ones, fours,
//! sevens and eights in the outputs. Part 2 adds up the outputs as numbers.
//!
//! Mixing the wires does not change how many of the ten digits use each one:
//!
//! ```text
//!    aaaa       segment         a  b  c  d  e  f  g
//!   b    c      digits using it 8  6  8  7  4  9  7
//!    dddd       part of the 4      x  x  x     x
//!   e    f
//!    gggg
//! ```
//!
//! Only `a` and `c` tie, and `d` and `g`. In each pair just one is part of the 4, and the 4 is the
//! only pattern with four wires. So these two facts tell which segment each wire stands for.

mod inputs;
mod plain;

use aoc_core::prelude::*;

/// A set of wires or of segments: a bit for each letter.
type Pattern = u8;

const A: Pattern = 1 << 0;
const B: Pattern = 1 << 1;
const C: Pattern = 1 << 2;
const D: Pattern = 1 << 3;
const E: Pattern = 1 << 4;
const F: Pattern = 1 << 5;
const G: Pattern = 1 << 6;

/// The segments of 0 to 9.
const DIGITS: [Pattern; 10] = [
    A | B | C | E | F | G,
    C | F,
    A | C | D | E | G,
    A | C | D | F | G,
    B | C | D | F,
    A | B | D | F | G,
    A | B | D | E | F | G,
    A | C | F,
    A | B | C | D | E | F | G,
    A | B | C | D | F | G,
];

#[derive(Debug)]
struct Entry {
    seen: [Pattern; 10],
    output: [Pattern; 4],
}

#[input]
fn entries(text: &str) -> Result<Vec<Entry>> {
    parse!(text, lines(wrapped(entry)),
        entry = " {seen:wires ... as _} | {a:wires} {b:wires} {c:wires} {d:wires}"
            => Entry { seen, output: [a, b, c, d] },
        wires: Pattern = "{letters:letters}" => pattern_of(letters)?,
        letters = word_of("a-g"))
}

fn pattern_of(letters: &str) -> Result<Pattern> {
    let mut wires: Pattern = 0;
    for letter in letters.bytes() {
        wires |= 1 << (letter - b'a');
    }
    ensure!(wires.count_ones() as usize == letters.len(), "a pattern has a wire at most once");
    Ok(wires)
}

#[day(8, answer = (326, 955487))]
#[example(answer = (3, 12425))]
fn easy_digits_and_sum(entries: &[Entry]) -> Result<(usize, usize)> {
    let mut easy = 0;
    let mut sum = 0;
    for (entry, number) in entries.iter().zip(1..) {
        let Some(digits) = decode(entry) else { bail!("no wiring explains entry {number}") };
        easy += digits.iter().filter(|digit| matches!(digit, 1 | 4 | 7 | 8)).count();
        sum += digits.iter().fold(0, |value, digit| 10 * value + digit);
    }
    Ok((easy, sum))
}

/// The four output digits, or `None` if no wiring gives this entry.
fn decode(entry: &Entry) -> Option<[usize; 4]> {
    let four = *entry.seen.iter().find(|pattern| pattern.count_ones() == 4)?;
    // The wires of 0 to 9 on this display.
    let mut wired = [0; 10];
    for wire in [A, B, C, D, E, F, G] {
        let uses = entry.seen.iter().filter(|&pattern| pattern & wire != 0).count();
        let segment = segment_of(uses, four & wire != 0)?;
        for (wires, segments) in wired.iter_mut().zip(DIGITS) {
            if segments & segment != 0 {
                *wires |= wire;
            }
        }
    }
    // The counts could fit by chance, so check that these are the ten digits that were seen.
    let has_right_sizes = wired.map(Pattern::count_ones) == DIGITS.map(Pattern::count_ones);
    if !has_right_sizes || !wired.iter().all(|wires| entry.seen.contains(wires)) {
        return None;
    }
    let [a, b, c, d] = entry.output.map(|pattern| wired.iter().position(|&it| it == pattern));
    Some([a?, b?, c?, d?])
}

/// The table at the top of this file.
fn segment_of(uses: usize, is_in_four: bool) -> Option<Pattern> {
    match (uses, is_in_four) {
        (8, false) => Some(A),
        (6, true) => Some(B),
        (8, true) => Some(C),
        (7, true) => Some(D),
        (4, false) => Some(E),
        (9, true) => Some(F),
        (7, false) => Some(G),
        _ => None,
    }
}
