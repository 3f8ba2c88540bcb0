//! Almanacs whose maps shuffle blocks of numbers.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::CATEGORIES;

#[generator(5, seed = 1)]
fn almanac(rng: &mut Rng, scale: f64) -> String {
    loop {
        let text = any_almanac(rng, scale);
        // No real seed has location 0.
        let lowest = super::almanac(&text).and_then(|almanac| super::seed_ranges(&almanac));
        if scale < 1.0 || lowest.is_ok_and(|location| location > 0) {
            return text;
        }
    }
}

fn any_almanac(rng: &mut Rng, scale: f64) -> String {
    // Real numbers fill 32 bits. A small almanac has small ones.
    let top = ((4.29e9 * scale * scale * scale) as u64).clamp(100, 1 << 32);
    let seeds_and_gaps = blocks(rng, 2 * scaled(10, scale, 1), top);
    let mut seeds = seeds_and_gaps.into_iter().skip(1).step_by(2).collect_vec();
    rng.shuffle(&mut seeds);
    let seeds = seeds.iter().map(|(start, length)| format!("{start} {length}")).join(" ");

    let mut text = format!("seeds: {seeds}\n");
    for [from, to] in CATEGORIES.array_windows() {
        let cuts = rng.range(1..=scaled(60, scale, 3));
        text += &format!("\n{from}-to-{to} map:\n{}", map(rng, cuts, top));
    }
    text
}

/// The starts and lengths of the ranges that some cuts make of the numbers below `top`.
fn blocks(rng: &mut Rng, cuts: usize, top: u64) -> Vec<(u64, u64)> {
    let cuts = (0..cuts).map(|_| rng.range(1..top));
    let edges = cuts.chain([0, top]).sorted().dedup();
    edges.tuple_windows().map(|(start, end)| (start, end - start)).collect()
}

fn map(rng: &mut Rng, cuts: usize, top: u64) -> String {
    let mut blocks = blocks(rng, cuts, top);
    rng.shuffle(&mut blocks);
    let mut lines = Vec::new();
    let mut destination = 0;
    for (source, length) in blocks {
        if source != destination || lines.is_empty() {
            lines.push(format!("{destination} {source} {length}\n"));
        }
        destination += length;
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// An almanac in which only the last map has lines.
fn last_map(seeds: &str, lines: &str) -> Unusual {
    let mut headings = CATEGORIES.array_windows().map(|[from, to]| format!("{from}-to-{to} map:"));
    Unusual::new(format!("seeds: {seeds}\n\n{}\n{lines}", headings.join("\n\n")))
}

unusual_inputs!(
    5,
    [
        last_map("10 5", "0 15 3\n1 7 3").gives(1, 5).gives(2, 10),
        last_map("8 4", "2 11 1").gives(2, 2),
        last_map("4", "9 4 1").gives(1, 9).refused(2, "no length"),
        last_map("1 2", "9 0 3\n5 2 2").refused(1, "overlap"),
        last_map("1 2", "9 0 3\n\nlocation-to-seed map:").refused(1, "after the seven maps"),
        Unusual::new("seeds: 1 2\n\nseed-to-location map:\n9 0 3")
            .refused(1, "expected the seed-to-soil map")
            .refused(2, "3 | seed-to-location map:"),
        Unusual::new("seeds: 1 2\n\nseed-to-soil map:\n9 0 3").refused(1, "ends before"),
    ]
);
