//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Letters with no short marker in a first stretch, and no long one in a second.
#[generator(6, seed = 1)]
fn datastream(rng: &mut Rng, scale: f64) -> String {
    let mut letters = ('a'..='z').collect_vec();
    let length = scaled(4081, scale, 0);
    let first_end = rng.range(length / 4..=length / 2);
    let second_end = rng.range(first_end..=length - length / 8);
    let mut stream: Vec<char> = Vec::new();
    // A marker is held off by repeating a letter whenever one is about to be complete.
    for (end, marker) in [(first_end, 4), (second_end, 14)] {
        while stream.len() < end {
            let recent = &stream[stream.len().saturating_sub(marker - 1)..];
            let is_close = recent.len() + 1 == marker && recent.iter().all_unique();
            stream.push(*rng.pick(if is_close { recent } else { &letters }));
        }
    }
    stream.resize_with(length, || *rng.pick(&letters));
    // A long marker is put in, so that there surely is one.
    rng.shuffle(&mut letters);
    stream.splice(second_end..second_end, letters[..14].iter().copied());
    stream.into_iter().chain(['\n']).collect()
}

unusual_inputs!(6, [Unusual::new("abcabcabc").refused(1, "no marker"),]);
