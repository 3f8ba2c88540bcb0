//! Leave the ring where it is, and swap marks in pairs.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::Lengths;

#[day(10, part = 1, variant = "plain", input = super, with(size = 256))]
fn one_round(lengths: &Lengths, size: usize) -> Result<usize> {
    limit(size, 10_000, "marks")?;
    let all_fit = lengths.numbers.iter().all(|&length| length <= size);
    ensure!(size >= 2 && all_fit, "the ring is too short");
    let ring = tied(size, &lengths.numbers);
    Ok(ring[0] * ring[1])
}

#[day(10, part = 2, variant = "plain", input = super)]
fn hash(lengths: &Lengths) -> String {
    let round: Vec<usize> =
        lengths.text.bytes().chain([17, 31, 73, 47, 23]).map(usize::from).collect();
    let ring = tied(256, &round.repeat(64));
    let blocks = ring.chunks(16).map(|block| block.iter().fold(0, |all, mark| all ^ mark));
    blocks.map(|byte| format!("{byte:02x}")).collect()
}

fn tied(size: usize, lengths: &[usize]) -> Vec<usize> {
    let mut ring: Vec<usize> = (0..size).collect();
    let mut start = 0;
    for (skip, &length) in lengths.iter().enumerate() {
        for inward in 0..length / 2 {
            ring.swap((start + inward) % size, (start + length - 1 - inward) % size);
        }
        start = (start + length + skip) % size;
    }
    ring
}
