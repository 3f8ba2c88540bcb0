//! Steps on a stock of labels, and a solver that keeps the boxes as they are described.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(15, seed = 1)]
fn sequence(rng: &mut Rng, scale: f64) -> String {
    let mut labels: Vec<String> = Vec::new();
    while labels.len() < scaled(500, scale, 3) {
        // Even a few labels are to share boxes.
        let wanted = labels.last().filter(|_| rng.chance(0.3)).map(|label| hash(label));
        let label = || (0..rng.range(2..=6)).map(|_| char::from(rng.range(b'a'..=b'z'))).join("");
        let fits = |label: &String| wanted.is_none_or(|number| hash(label) == number);
        labels.extend(std::iter::repeat_with(label).find(fits));
    }
    let step = |_| match (rng.pick(&labels), rng.range(1..=15)) {
        (label, focal_length @ ..=9) => format!("{label}={focal_length}"),
        (label, _) => format!("{label}-"),
    };
    (0..scaled(4000, scale, 1)).map(step).join(",") + "\n"
}

#[day(15, variant = "plain")]
fn checksum_and_power(text: &str) -> Result<(usize, usize)> {
    let sequence = text.split_whitespace().join("");
    let mut boxes = vec![Vec::<(&str, usize)>::new(); 256];
    for step in sequence.split(',') {
        let (label, focal_length) = step.split_once(['=', '-']).ok_or("a step has no operation")?;
        let lenses = &mut boxes[hash(label)];
        match lenses.iter().position(|&(other, _)| other == label) {
            _ if step.ends_with('-') => lenses.retain(|&(other, _)| other != label),
            Some(slot) => lenses[slot].1 = focal_length.parse()?,
            None => lenses.push((label, focal_length.parse()?)),
        }
    }
    let powers = boxes.iter().zip(1..).flat_map(|(lenses, number)| {
        lenses.iter().zip(1..).map(move |(&(_, focal_length), slot)| number * slot * focal_length)
    });
    Ok((sequence.split(',').map(hash).sum(), powers.sum()))
}

fn hash(text: &str) -> usize {
    text.bytes().fold(0, |hash, byte| (hash + usize::from(byte)) * 17 % 256)
}

unusual_inputs!(
    15,
    [
        Unusual::new("a-").gives(1, 126).gives(2, 0),
        Unusual::new("a=\n2,a=3").gives(2, 342),
        Unusual::new("a=0").refused(2, "expected"),
    ]
);
