//! Seven Segment Search: over the ten digits, each segment is lit a known number of times. Only two
//! pairs of segments tie, and in each pair just one is part of the 4, which is known by its size.

mod reference;

use aoc_core::prelude::*;

/// A bit for each wire or segment, with `a` as the lowest.
type Pattern = u8;

const DIGITS: [Pattern; 10] = [
    0b1110111, 0b0100100, 0b1011101, 0b1101101, 0b0101110, 0b1101011, 0b1111011, 0b0100101,
    0b1111111, 0b1101111,
];

#[derive(Debug)]
struct Entry {
    seen: [Pattern; 10],
    output: [Pattern; 4],
}

#[input]
fn entries(text: &str) -> Result<Vec<Entry>> {
    parse!(text, lines(wrapped(entry)),
        entry = "{seen:wires ... as _} | {a:wires} {b:wires} {c:wires} {d:wires}"
            => Entry { seen, output: [a, b, c, d] },
        wires: Pattern = "{letters:run}" => {
            let wires = letters.bytes().fold(0_u8, |wires, letter| wires | 1 << (letter - b'a'));
            ensure!(wires.count_ones() as usize == letters.len(), "a pattern has a wire at most once");
            wires
        },
        run = word_of("a-g"))
}

#[day(8, answer = (326, 955487))]
#[example(answer = (3, 12425))]
fn easy_digits_and_sum(entries: &[Entry]) -> Result<(usize, usize)> {
    let (mut easy, mut sum) = (0, 0);
    for (entry, number) in entries.iter().zip(1..) {
        let Some(digits) = decode(entry) else { bail!("no wiring explains entry {number}") };
        easy += digits.iter().filter(|digit| matches!(digit, 1 | 4 | 7 | 8)).count();
        sum += digits.iter().fold(0, |value, digit| 10 * value + digit);
    }
    Ok((easy, sum))
}

fn decode(Entry { seen, output }: &Entry) -> Option<[usize; 4]> {
    let four = seen.iter().find(|pattern| pattern.count_ones() == 4)?;
    // Each digit as this wiring shows it.
    let (mut wired, mut segments) = ([0; 10], 0);
    for wire in (0..7).map(|place| 1 << place) {
        let uses = seen.iter().filter(|&pattern| pattern & wire != 0).count();
        let segment = match (uses, four & wire != 0) {
            (8, false) => 0,
            (6, true) => 1,
            (8, true) => 2,
            (7, true) => 3,
            (4, false) => 4,
            (9, true) => 5,
            (7, false) => 6,
            _ => return None,
        };
        segments |= 1 << segment;
        for (shown, digit) in wired.iter_mut().zip(DIGITS) {
            *shown |= wire * (digit >> segment & 1);
        }
    }
    let digit = |pattern| wired.iter().position(|&digit| digit == pattern);
    let [a, b, c, d] = output.map(digit);
    let fits = segments == DIGITS[8] && wired.iter().all(|digit| seen.contains(digit));
    fits.then_some([a?, b?, c?, d?])
}
