//! Lens Library: a lens keeps its place in its box from when it is put in until it is taken out.
//! So note that time for each label, and fill the boxes just once, at the end.

mod reference;

use std::borrow::Cow;

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

#[day(15, answer = (504196, 383701))]
#[example(answer = (785, 3494))]
fn checksum_and_power(text: &str) -> Result<(usize, usize)> {
    let sequence = on_one_line(text)?;
    let steps = parse!(&sequence, list(step, ","),
        step = "{name:label}{lens:operation}" => (name.as_bytes(), lens),
        label = word_of("a-z"),
        operation = one_of("-" => None, "={numeral:focal_length}" => Some(numeral - b'0')),
        focal_length = byte_of("1-9"))?;
    ensure!(!steps.is_empty(), "there are no steps");

    let (mut checksum, mut lenses) = (0, FxHashMap::default());
    for (time, &(label, lens)) in steps.iter().enumerate() {
        if let Some(focal_length) = lens {
            checksum += hash(label.iter().chain(&[b'=', b'0' + focal_length]));
            lenses.entry(label).or_insert((time, 0)).1 = usize::from(focal_length);
        } else {
            checksum += hash(label.iter().chain(b"-"));
            lenses.remove(label);
        }
    }

    let (mut slots, mut power) = ([0; 256], 0);
    let in_order = lenses.into_iter().sorted_unstable_by_key(|&(_, (time, _))| time);
    for (label, (_, focal_length)) in in_order {
        let number = hash(label);
        slots[number] += 1;
        power += (number + 1) * slots[number] * focal_length;
    }
    Ok((checksum, power))
}

/// A line end means nothing, even in the middle of a step.
fn on_one_line(text: &str) -> Result<Cow<'_, str>> {
    if !text.trim().contains('\n') {
        return Ok(text.into());
    }
    // The copy has no place in the file, so point here at what cannot be part of a step.
    let is_known = |c| matches!(c, 'a'..='z' | '1'..='9' | '=' | '-' | ',');
    let lines = text.lines().map(str::trim_end);
    if let Some(stray) = lines.clone().find_map(|line| line.matches(|c| !is_known(c)).next()) {
        return Err(Error::at(stray, format!("a step cannot hold {stray:?}")));
    }
    Ok(lines.collect())
}

fn hash<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> usize {
    bytes.into_iter().fold(0, |hash: u8, &byte| hash.wrapping_add(byte).wrapping_mul(17)).into()
}
