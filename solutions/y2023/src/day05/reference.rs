//! Almanacs whose maps shuffle blocks of numbers, and a solver that follows single seeds.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{Almanac, CATEGORIES, Map};

#[generator(5, seed = 1)]
fn almanac(rng: &mut Rng, scale: f64) -> String {
    let top = ((4.29e9 * scale * scale * scale) as u64).clamp(100, 1 << 32);
    // Neighbouring ranges below `top`, as starts and lengths.
    let blocks = |rng: &mut Rng, count: usize| {
        let cuts = (0..count).map(|_| rng.range(1..top)).chain([0, top]).sorted().dedup();
        cuts.tuple_windows().map(|(start, end)| (start, end - start)).collect_vec()
    };
    let mut seeds =
        blocks(rng, 2 * scaled(10, scale, 1)).into_iter().skip(1).step_by(2).collect_vec();
    rng.shuffle(&mut seeds);
    let seeds = seeds.iter().map(|(start, length)| format!("{start} {length}")).join(" ");
    let mut text = format!("seeds: {seeds}\n");
    for (from, to) in CATEGORIES.iter().tuple_windows() {
        text += &format!("\n{from}-to-{to} map:\n");
        let count = rng.range(1..=scaled(60, scale, 3));
        let mut blocks = blocks(rng, count);
        rng.shuffle(&mut blocks);
        let (mut lines, mut destination) = (Vec::new(), 0);
        for (source, length) in blocks {
            if source != destination || lines.is_empty() {
                lines.push(format!("{destination} {source} {length}\n"));
            }
            destination += length;
        }
        rng.shuffle(&mut lines);
        text += &lines.concat();
    }
    text
}

#[day(5, part = 1, variant = "plain", input = super)]
fn single_seeds(Almanac { seeds, maps }: &Almanac) -> Option<i64> {
    seeds.iter().map(|&seed| follow(seed, maps).0).min()
}

#[day(5, part = 2, variant = "plain", input = super)]
fn seed_ranges(Almanac { seeds, maps }: &Almanac) -> Option<i64> {
    let mut locations = Vec::new();
    for (&start, &length) in seeds.iter().tuples() {
        let mut seed = start;
        while seed < start + length {
            let (location, run) = follow(seed, maps);
            locations.push(location);
            seed += run.min(length);
        }
    }
    locations.into_iter().min()
}

/// The seed's location, and how many seeds from this one on take the same lines of the maps.
fn follow(mut number: i64, maps: &[Map]) -> (i64, i64) {
    let mut run = i64::MAX;
    for map in maps {
        let edges = map.iter().flat_map(|(source, _)| [source.start, source.end]);
        run = edges.filter(|&edge| edge > number).fold(run, |run, edge| run.min(edge - number));
        number += map.iter().find(|(source, _)| source.contains(&number)).map_or(0, |line| line.1);
    }
    (number, run)
}

/// An almanac in which only the last map has lines.
fn last_map(seeds: &str, lines: &str) -> Unusual {
    let maps = CATEGORIES.array_windows().map(|[from, to]| format!("{from}-to-{to} map:"));
    Unusual::new(format!("seeds: {seeds}\n\n{}\n{lines}", Vec::from_iter(maps).join("\n\n")))
}

unusual_inputs!(
    5,
    [
        last_map("10 5", "0 15 3\n1 7 3").gives(1, 5).gives(2, 10),
        last_map("8 4", "2 11 1").gives(2, 2),
        last_map("4", "9 4 1").gives(1, 9).refused(2, "no length"),
        last_map("1 2", "9 0 3\n5 2 2").refused(1, "overlap"),
        Unusual::new("seeds: 1 2\n\nseed-to-location map:\n9 0 3").refused(1, "seven maps"),
    ]
);
