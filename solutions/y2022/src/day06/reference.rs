//! Tuning Trouble: test every window.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(6, seed = 1)]
fn datastream(rng: &mut Rng, scale: f64) -> String {
    let mut letters = ('a'..='z').collect_vec();
    let length = scaled(4081, scale, 0);
    let first = rng.range(length / 4..=length / 2);
    let second = rng.range(first..=length - length / 8);
    let mut stream: Vec<char> = Vec::new();
    // A marker is held off by repeating a letter whenever one is about to be complete.
    for (end, marker) in [(first, 4), (second, 14), (length, usize::MAX)] {
        while stream.len() < end {
            let recent = &stream[stream.len().saturating_sub(marker.min(14) - 1)..];
            let is_close = recent.len() + 1 == marker && recent.iter().all_unique();
            stream.push(*rng.pick(if is_close { recent } else { &letters }));
        }
    }
    rng.shuffle(&mut letters);
    stream.splice(second..second, letters[..14].iter().copied());
    stream.into_iter().chain(['\n']).collect()
}

#[day(6, part = 1, variant = "plain", with(length = 4))]
#[day(6, part = 2, variant = "plain", with(length = 14))]
fn marker_end(text: &str, length: usize) -> Option<usize> {
    let stream = text.trim().as_bytes();
    (length..=stream.len()).find(|&end| stream[end - length..end].iter().all_unique())
}

unusual_inputs!(6, [Unusual::new("abcabcabc").refused(1, "no marker"),]);
