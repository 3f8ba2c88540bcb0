//! Seven Segment Search: displays with random wirings.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::SEGMENTS;

#[generator(8, seed = 1)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(200, scale, 1)).map(|_| entry(rng)).collect()
}

fn entry(rng: &mut Rng) -> String {
    let mut wires = *b"abcdefg";
    rng.shuffle(&mut wires);
    let mut digits = SEGMENTS.to_vec();
    rng.shuffle(&mut digits);
    digits.extend((0..4).map(|_| *rng.pick(&SEGMENTS)));

    let wire_of = |segment: u8| char::from(wires[usize::from(segment - b'a')]);
    let mut patterns = Vec::new();
    for digit in digits {
        let mut letters = digit.bytes().map(wire_of).collect_vec();
        rng.shuffle(&mut letters);
        patterns.push(String::from_iter(letters));
    }
    format!("{} | {}\n", patterns[..10].join(" "), patterns[10..].join(" "))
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
