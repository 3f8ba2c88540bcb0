//! Lens Library
//!
//! The input is a list of steps such as `ab=5` and `ab-`. Part 1 adds up a hash of each. In part 2
//! the hash of a step's label picks one of 256 boxes. `=` puts a lens at the back of that box, or in
//! the place of the one with its label, and `-` takes it out. The answer adds up, for each lens,
//! the product of its box, its slot and its focal length.
//!
//! A lens keeps its place in the order from when its label is put in until it is taken out. So note
//! that time for each label, and fill the boxes just once, at the end. No box is ever searched.

mod inputs;
mod plain;

use std::borrow::Cow;

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const BOXES: usize = 256;

struct Step<'a> {
    label: &'a str,
    /// A step that takes a lens out has none.
    focal_length: Option<u8>,
}

struct Lens {
    put_in_at: usize,
    focal_length: u8,
}

#[day(15, answer = (515475, 317169))]
#[example(answer = (785, 3494))]
fn checksum_and_power(text: &str) -> Result<(usize, usize)> {
    let sequence = on_one_line(text)?;
    let steps = parse!(&sequence, list1(step, ","),
        step = "{label:label}{focal_length:operation}" => Step { label, focal_length },
        label = word_of("a-z"),
        operation = one_of("-" => None, "={numeral:numeral}" => Some(numeral - b'0')),
        numeral = byte_of("1-9"))?;
    Ok((steps.iter().map(hash_of_step).sum(), focusing_power(&steps)))
}

/// A line end means nothing, even in the middle of a step.
fn on_one_line(text: &str) -> Result<Cow<'_, str>> {
    if !text.trim().contains('\n') {
        return Ok(text.into());
    }
    // The copy has no place in the file, so point here at what cannot be part of a step.
    let is_stray = |symbol| !matches!(symbol, 'a'..='z' | '1'..='9' | '=' | '-' | ',');
    let mut sequence = String::new();
    for line in text.lines().map(str::trim_end) {
        if let Some(stray) = line.matches(is_stray).next() {
            return Err(Error::at(stray, format!("a step cannot hold {stray:?}")));
        }
        sequence += line;
    }
    Ok(sequence.into())
}

fn hash(bytes: impl Iterator<Item = u8>) -> usize {
    // A byte wraps at 256, which takes the remainder that the puzzle asks for.
    let mut hash = 0_u8;
    for byte in bytes {
        hash = hash.wrapping_add(byte).wrapping_mul(17);
    }
    usize::from(hash)
}

fn hash_of_step(step: &Step) -> usize {
    let label = step.label.bytes();
    match step.focal_length {
        Some(focal_length) => hash(label.chain([b'=', b'0' + focal_length])),
        None => hash(label.chain([b'-'])),
    }
}

fn focusing_power(steps: &[Step]) -> usize {
    let mut lenses = FxHashMap::default();
    for (time, step) in steps.iter().enumerate() {
        if let Some(focal_length) = step.focal_length {
            let lens = lenses.entry(step.label).or_insert(Lens { put_in_at: time, focal_length });
            lens.focal_length = focal_length;
        } else {
            lenses.remove(step.label);
        }
    }

    let mut slots_filled = [0; BOXES];
    let mut power = 0;
    for (label, lens) in lenses.into_iter().sorted_unstable_by_key(|(_, lens)| lens.put_in_at) {
        let number = hash(label.bytes());
        slots_filled[number] += 1;
        power += (number + 1) * slots_filled[number] * usize::from(lens.focal_length);
    }
    power
}
