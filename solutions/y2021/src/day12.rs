//! Passage Pathing: a big cave only joins the small caves around it, so replace it by direct passages.
//! Then extend all paths a cave at a time, and merge those that have the same future.

mod reference;

use aoc_core::Names;
use aoc_core::prelude::*;
use aoc_core::shipped::limit;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const START: usize = 0;
const END: usize = 1;

type Passage<'a> = (&'a str, &'a str);

#[input]
fn passages(text: &str) -> Result<Vec<Passage<'_>>> {
    let passages: Vec<Passage> = parse!(text, lines("{a:cave}-{b:cave}" => {
        ensure!(a != b, "a passage joins two different caves");
        ensure!(is_small(a) || is_small(b), "two big caves side by side allow endless paths");
        (a, b)
    }), cave: &str = "{name:word}" => {
        let is_big = name.bytes().all(|letter| letter.is_ascii_uppercase());
        ensure!(is_big || is_small(name), "a name is all in capitals or all in small letters");
        name
    })?;
    for cave in ["start", "end"] {
        ensure!(passages.iter().any(|&(a, b)| a == cave || b == cave), "there is no {cave} cave");
    }
    Ok(passages)
}

fn is_small(name: &str) -> bool {
    name.bytes().all(|letter| letter.is_ascii_lowercase())
}

#[day(12, answer = (423, 5022))]
#[example(answer = (20, 111))]
fn paths(passages: &[Passage]) -> Result<(u64, u64)> {
    let exits = exits(passages)?;
    let (mut strict, mut all) = (0, 0);
    // Where a path is, the caves that it has seen and whether it has seen one twice; and how many are like it.
    let mut paths = FxHashMap::from_iter([((START, 0_u128, false), 1)]);
    while !paths.is_empty() {
        let mut longer = FxHashMap::default();
        for ((here, seen, repeated), count) in paths {
            for &(next, ways) in &exits[here] {
                let again = seen >> next & 1 == 1;
                if next == END {
                    all += count * ways;
                    strict += if repeated { 0 } else { count * ways };
                } else if !(again && repeated) {
                    *longer.entry((next, seen | 1 << next, again || repeated)).or_default() +=
                        count * ways;
                }
            }
            limit(longer.len(), 3_000_000, "kinds of path of one length")?;
        }
        paths = longer;
    }
    Ok((strict, all))
}

/// For each small cave, the small caves that can come next, and in how many ways.
fn exits(passages: &[Passage]) -> Result<Vec<Vec<(usize, u64)>>> {
    let both_ways = passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).unique();
    let around = both_ways.into_group_map();
    let small = around.keys().copied().filter(|name| is_small(name));
    let small = Names::from_iter(["start", "end"].into_iter().chain(small));
    limit(small.len(), 128, "small caves")?;
    let exits = small.iter().map(|cave| {
        let beyond = |near| if is_small(near) { vec![near] } else { around[near].clone() };
        let next = around[cave].iter().copied().flat_map(beyond).filter_map(|name| small.get(name));
        next.filter(|&next| next != START)
            .sorted()
            .dedup_with_count()
            .map(|(ways, next)| (next, ways as u64))
            .collect()
    });
    Ok(exits.collect())
}
