//! Distress Signal: compare packets as text, adding brackets where the rules say, and sort them all.

use std::cmp::Ordering;

use aoc_core::prelude::*;
use itertools::Itertools;

use crate::scaled;

const DIVIDERS: [&str; 2] = ["[[2]]", "[[6]]"];

#[generator(13, seed = 1)]
fn pairs(rng: &mut Rng, scale: f64) -> String {
    // Short lists of few numbers agree for longer.
    let (longest, numbers): (usize, &[u32]) = match scale < 0.1 {
        true => (rng.range(1..=3), &[1, 2, 6, 20]),
        false => (5, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
    };
    let mut pairs = Vec::new();
    while pairs.len() < scaled(150, scale, 1) {
        let [left, right] = [0; 2].map(|_| packet(rng, 0, longest, numbers));
        let all = [&left, &right, DIVIDERS[0], DIVIDERS[1]];
        if all.iter().enumerate().all(|(i, a)| all[..i].iter().all(|b| compare(a, b).is_ne())) {
            pairs.push(format!("{left}\n{right}\n"));
        }
    }
    pairs.join("\n")
}

fn packet(rng: &mut Rng, depth: usize, longest: usize, numbers: &[u32]) -> String {
    let length = rng.range(0..=longest);
    let item = |_| match rng.chance([0.95, 0.5, 0.5, 0.0][depth]) {
        true => packet(rng, depth + 1, longest, numbers),
        false => rng.pick(numbers).to_string(),
    };
    format!("[{}]", (0..length).map(item).join(","))
}

#[day(13, part = 1, variant = "plain")]
fn in_the_right_order(text: &str) -> usize {
    let pairs = text.split_whitespace().tuples();
    pairs.positions(|(left, right)| compare(left, right).is_lt()).map(|index| index + 1).sum()
}

#[day(13, part = 2, variant = "plain")]
fn decoder_key(text: &str) -> usize {
    let packets = text.split_whitespace().chain(DIVIDERS).sorted_by(|a, b| compare(a, b));
    packets.positions(|packet| DIVIDERS.contains(&packet)).map(|index| index + 1).product()
}

fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (tokens(left), tokens(right));
    while let (Some(a), Some(b)) = (left.pop(), right.pop()) {
        match (a, b) {
            _ if a == b => {}
            ("]", _) => return Ordering::Less,
            (_, "]") => return Ordering::Greater,
            ("[", number) => right.extend(["]", number]),
            (number, "[") => left.extend(["]", number]),
            _ => return (a.len(), a).cmp(&(b.len(), b)),
        }
    }
    Ordering::Equal
}

/// Brackets and numbers, last first.
fn tokens(packet: &str) -> Vec<&str> {
    let pieces = packet.split(',').flat_map(|item| item.split_inclusive(['[', ']']));
    let tokens = pieces.flat_map(|piece| match piece.strip_suffix(']') {
        Some(number) => [number, "]"],
        None => [piece, ""],
    });
    tokens.filter(|token| !token.is_empty()).rev().collect()
}
