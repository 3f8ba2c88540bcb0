//! Seven Segment Search: try all 5,040 wirings.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::Entry;

const SEGMENTS: [&str; 10] =
    ["abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg"];

#[generator(8, seed = 1)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    let entry = |_| {
        let (mut wires, mut digits) = (*b"abcdefg", SEGMENTS.to_vec());
        rng.shuffle(&mut wires);
        rng.shuffle(&mut digits);
        digits.extend((0..4).map(|_| *rng.pick(&SEGMENTS)));
        let scramble = |digit: &str| {
            let wire = |segment: u8| char::from(wires[usize::from(segment - b'a')]);
            let mut letters = digit.bytes().map(wire).collect_vec();
            rng.shuffle(&mut letters);
            String::from_iter(letters)
        };
        let patterns = digits.into_iter().map(scramble).collect_vec();
        format!("{} | {}\n", patterns[..10].join(" "), patterns[10..].join(" "))
    };
    (0..scaled(200, scale, 1)).map(entry).collect()
}

#[day(8, variant = "plain", input = super)]
fn easy_digits_and_sum(entries: &[Entry]) -> Result<(usize, usize)> {
    let wire_up = |wires: Vec<u8>| {
        SEGMENTS.map(|lit| lit.bytes().map(|name| 1_u8 << wires[usize::from(name - b'a')]).sum())
    };
    let wirings: Vec<[u8; 10]> = (0..7).permutations(7).map(wire_up).collect();
    let (mut easy, mut sum) = (0, 0);
    for Entry { seen, output } in entries {
        let fits = |digits: &&[u8; 10]| digits.iter().all(|digit| seen.contains(digit));
        let digits = wirings.iter().find(fits).ok_or("no wiring fits")?;
        for (pattern, place) in output.iter().zip([1000, 100, 10, 1]) {
            easy += usize::from([2, 3, 4, 7].contains(&pattern.count_ones()));
            sum += place * digits.iter().position(|digit| digit == pattern).ok_or("not a digit")?;
        }
    }
    Ok((easy, sum))
}

unusual_inputs!(
    8,
    [
        Unusual::new(SEGMENTS.join(" ") + " |\nabcefg fc acdeg fdcb").gives(1, 2).gives(2, 124),
        Unusual::new(SEGMENTS.join(" ") + " | cf cf cf ab").refused(1, "no wiring"),
        Unusual::new(SEGMENTS.join(" ") + " | cf cf cf cc").refused(1, "at most once"),
        // Two wires act as the top segment, and none as the bottom one.
        Unusual::new("abcefg cf acdeg acdfg bcdf abdfg abdefg acfg abcdefg abcdfg | cf cf cf cf")
            .refused(1, "no wiring"),
        Unusual::new("cf acf | cf cf cf cf").refused(1, "10"),
    ]
);
