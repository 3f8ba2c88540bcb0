//! Keeps the boxes as the puzzle describes them.

use aoc_core::prelude::*;

#[day(15, variant = "plain")]
fn checksum_and_power(text: &str) -> Result<(usize, usize)> {
    let sequence: String = text.split_whitespace().collect();
    let mut boxes = vec![Vec::<(&str, usize)>::new(); 256];
    for step in sequence.split(',') {
        let (label, focal_length) = step.split_once(['=', '-']).ok_or("a step has no operation")?;
        let lenses = &mut boxes[hash(label)];
        if step.ends_with('-') {
            lenses.retain(|&(other, _)| other != label);
        } else if let Some(slot) = lenses.iter().position(|&(other, _)| other == label) {
            lenses[slot] = (label, focal_length.parse()?);
        } else {
            lenses.push((label, focal_length.parse()?));
        }
    }
    let mut power = 0;
    for (lenses, number) in boxes.iter().zip(1..) {
        for (&(_, focal_length), slot) in lenses.iter().zip(1..) {
            power += number * slot * focal_length;
        }
    }
    Ok((sequence.split(',').map(hash).sum(), power))
}

pub(super) fn hash(text: &str) -> usize {
    text.bytes().fold(0, |hash, byte| (hash + usize::from(byte)) * 17 % 256)
}
