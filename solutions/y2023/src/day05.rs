//! If You Give A Seed A Fertilizer: send whole ranges through the maps. A map cuts a range where
//! its lines begin and end, and shifts each piece as one.

mod reference;

use std::ops::Range;

use aoc_core::prelude::*;
use itertools::Itertools;

const CATEGORIES: [&str; 8] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

/// Ranges in order that do not overlap, each with what is added to its numbers.
type Map = Vec<(Range<i64>, i64)>;

struct Almanac {
    seeds: Vec<i64>,
    maps: Vec<Map>,
}

#[input]
fn almanac(text: &str) -> Result<Almanac> {
    let (seeds, sections) = parse!(text,
        ("seeds: {:number ...}", sections("{:word}-to-{:word} map:{:line...}")),
        line = "\n{to:number} {from:number} {length:number}" => (from..from + length, to - from),
        number = "{number:u64}" => i64::try_from(number)?)?;
    let steps = sections.iter().map(|(from, to, _)| [*from, *to]);
    ensure!(
        steps.eq(CATEGORIES.array_windows().copied()),
        "expected the seven maps from seed to location, in order"
    );
    let mut maps = Vec::<Map>::new();
    for (from, to, mut map) in sections {
        map.retain(|(source, _)| !source.is_empty());
        map.sort_unstable_by_key(|(source, _)| source.start);
        let is_clear = map.iter().tuple_windows().all(|((a, _), (b, _))| a.end <= b.start);
        ensure!(is_clear, "two source ranges of the {from}-to-{to} map overlap");
        maps.push(map);
    }
    Ok(Almanac { seeds, maps })
}

#[day(5, part = 1, answer = 207181194)]
#[example(answer = 9)]
fn single_seeds(Almanac { seeds, maps }: &Almanac) -> Result<i64> {
    lowest_location(seeds.iter().map(|&seed| seed..=seed).collect(), maps)
}

#[day(5, part = 2, answer = 6937676)]
#[example(answer = 6)]
fn seed_ranges(Almanac { seeds, maps }: &Almanac) -> Result<i64> {
    let (pairs, []) = seeds.as_chunks() else { bail!("the last range of seeds has no length") };
    lowest_location(pairs.iter().map(|&[start, length]| start..start + length).collect(), maps)
}

fn lowest_location(mut numbers: Intervals, maps: &[Map]) -> Result<i64> {
    for map in maps {
        let mut pieces = Vec::new();
        for range in numbers.ranges() {
            let (mut start, end) = (*range.start(), range.end() + 1);
            let ahead = &map[map.partition_point(|(source, _)| source.end <= start)..];
            for (source, offset) in ahead.iter().take_while(|(source, _)| source.start < end) {
                let covered = start.max(source.start)..end.min(source.end);
                // What no line covers stays as it is.
                pieces.extend([start..covered.start, covered.start + offset..covered.end + offset]);
                start = covered.end;
            }
            pieces.push(start..end);
        }
        numbers = pieces.into_iter().collect();
    }
    Ok(numbers.first().ok_or("there are no seeds")?)
}
