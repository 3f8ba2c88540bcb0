//! Seven Segment Search: over the ten digits, each segment is lit a known number of times. Only two
//! pairs of segments tie, and in each pair just one is part of the 4, which is known by its size.

mod reference;

use aoc_core::prelude::*;
use aoc_core::set_bits;

/// A bit for each wire or segment, with `a` as the lowest.
type Pattern = u8;

const DIGITS: [Pattern; 10] = [
    0b1110111, 0b0100100, 0b1011101, 0b1101101, 0b0101110, 0b1101011, 0b1111011, 0b0100101,
    0b1111111, 0b1101111,
];

#[derive(Debug)]
struct Entry {
    seen: Vec<Pattern>,
    output: [Pattern; 4],
}

#[input]
fn entries(text: &str) -> Result<Vec<Entry>> {
    parse!(text, lines(wrapped(entry)),
        entry = "{seen:wires ...} | {a:wires} {b:wires} {c:wires} {d:wires}" => {
            ensure!(seen.len() == 10, "an entry has ten patterns before the bar");
            Entry { seen, output: [a, b, c, d] }
        },
        wires: Pattern = "{letters:word}" => pattern(letters).ok_or("a pattern has each of the letters a to g at most once")?)
}

fn pattern(letters: &str) -> Option<Pattern> {
    let wires =
        letters.bytes().fold(0_u8, |wires, letter| wires | 1 << letter.wrapping_sub(b'a').min(7));
    (wires < 128 && wires.count_ones() as usize == letters.len()).then_some(wires)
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
    let mut wires = [0; 7];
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
        wires[segment] = wire;
    }
    let wired =
        DIGITS.map(|digit| set_bits(digit.into()).fold(0, |lit, segment| lit | wires[segment]));
    let digit = |pattern| wired.iter().position(|&digit| digit == pattern);
    let [a, b, c, d] = output.map(digit);
    let fits = !wires.contains(&0) && wired.iter().all(|digit| seen.contains(digit));
    fits.then_some([a?, b?, c?, d?])
}
