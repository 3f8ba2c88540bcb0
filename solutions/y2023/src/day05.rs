//! If You Give A Seed A Fertilizer
//!
//! Seven maps turn a seed's number, step by step, into a location. Each line of a map shifts one
//! range of numbers, and a number on no line stays as it is. The answer is the lowest location: of
//! the listed seeds in part 1, and in part 2 of the ranges that the list gives in pairs.
//!
//! Those ranges hold billions of seeds, so send whole ranges through the maps. A map cuts a range
//! where its lines begin and end, and shifts each piece as one:
//!
//! ```text
//! numbers     10 ................... 29
//! a line               15 ... 19           adds 100
//! result      10..14   115..119   20..29
//! ```
//!
//! A map whose source ranges overlap would send a number two ways, and is refused.

mod inputs;
mod plain;

use std::ops::Range;

use aoc_core::prelude::*;
use itertools::Itertools;

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

/// A line of a map, which adds `offset` to the numbers in `source`.
struct Shift {
    source: Range<i64>,
    offset: i64,
}

type Map = Vec<Shift>;

struct Almanac {
    seeds: Vec<i64>,
    maps: Vec<Map>,
}

#[input]
fn almanac(text: &str) -> Result<Almanac> {
    let (seeds, sections) = parse!(text,
        ("seeds: {:number ...}", sections("{:heading} map:{:line...}")),
        heading = word_of("a-z-"),
        line = "\n{to:number} {from:number} {length:number}"
            => Shift { source: from..from + length, offset: to - from },
        number = "{number:u64}" => i64::try_from(number)?)?;

    let mut headings = CATEGORIES.array_windows().map(|[from, to]| format!("{from}-to-{to}"));
    let mut maps = Vec::new();
    for (heading, map) in sections {
        let Some(expected) = headings.next() else {
            return Err(Error::at(heading, "expected nothing after the seven maps"));
        };
        if heading != expected {
            return Err(Error::at(heading, format!("expected the {expected} map here")));
        }
        if has_overlap(&map) {
            return Err(Error::at(heading, "two source ranges of this map overlap"));
        }
        maps.push(map);
    }
    if let Some(missing) = headings.next() {
        bail!("the almanac ends before the {missing} map");
    }
    Ok(Almanac { seeds, maps })
}

fn has_overlap(map: &Map) -> bool {
    let sources = map.iter().map(|shift| &shift.source).filter(|source| !source.is_empty());
    let in_order = sources.sorted_unstable_by_key(|source| source.start);
    in_order.tuple_windows().any(|(lower, higher)| lower.end > higher.start)
}

#[day(5, part = 1, answer = 207181194)]
#[example(answer = 9)]
fn single_seeds(Almanac { seeds, maps }: &Almanac) -> Result<i64> {
    let seeds = seeds.iter().map(|&seed| seed..=seed).collect();
    lowest_location(seeds, maps)
}

#[day(5, part = 2, answer = 6937676)]
#[example(answer = 6)]
fn seed_ranges(Almanac { seeds, maps }: &Almanac) -> Result<i64> {
    ensure!(seeds.len().is_multiple_of(2), "the last range of seeds has no length");
    let seeds = seeds.iter().tuples().map(|(&start, &length)| start..start + length).collect();
    lowest_location(seeds, maps)
}

fn lowest_location(seeds: Intervals, maps: &[Map]) -> Result<i64> {
    let mut numbers = seeds;
    for map in maps {
        numbers = convert(&numbers, map);
    }
    Ok(numbers.first().ok_or("there are no seeds")?)
}

fn convert(numbers: &Intervals, map: &Map) -> Intervals {
    let mut pieces = Vec::new();
    for Shift { source, offset } in map {
        let covered = numbers.within(source.clone());
        pieces.extend(covered.shift(*offset).ranges());
    }
    // What no line covers stays as it is.
    let sources: Intervals = map.iter().map(|shift| shift.source.clone()).collect();
    for range in numbers.ranges() {
        pieces.extend(sources.gaps(range).ranges());
    }
    pieces.into_iter().collect()
}
