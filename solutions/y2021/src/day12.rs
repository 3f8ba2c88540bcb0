//! Passage Pathing: a big cave only joins the small caves around it, so replace it by direct passages.
//! Then extend all paths a cave at a time, and merge those that have the same future.

mod reference;

use aoc_core::Names;
use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const START: usize = 0;
const END: usize = 1;

type Passage<'a> = (&'a str, &'a str);

/// All that matters to how a path can go on.
#[derive(PartialEq, Eq, Hash)]
struct Path {
    here: usize,
    seen: u128,
    repeated: bool,
}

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
    let mut paths = FxHashMap::from_iter([(Path { here: START, seen: 0, repeated: false }, 1)]);
    while !paths.is_empty() {
        let mut longer = FxHashMap::default();
        for (Path { here, seen, repeated }, count) in paths {
            for &(next, ways) in &exits[here] {
                let (count, again) = (count * ways as u64, seen >> next & 1 == 1);
                if next == END {
                    all += count;
                    strict += if repeated { 0 } else { count };
                } else if !(again && repeated) {
                    let path =
                        Path { here: next, seen: seen | 1 << next, repeated: repeated || again };
                    *longer.entry(path).or_default() += count;
                }
            }
            limit(longer.len(), 3_000_000, "kinds of path of one length")?;
        }
        paths = longer;
    }
    Ok((strict, all))
}

/// For each small cave, the small caves that can come next, and in how many ways.
fn exits(passages: &[Passage]) -> Result<Vec<Vec<(usize, usize)>>> {
    let both_ways = passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).unique();
    let around = both_ways.into_group_map();
    let small = around.keys().copied().filter(|name| is_small(name));
    let small = Names::from_iter(["start", "end"].into_iter().chain(small));
    limit(small.len(), 128, "small caves")?;
    let exits = small.iter().map(|cave| {
        let beyond = |near| if is_small(near) { vec![near] } else { around[near].clone() };
        let next = around[cave].iter().copied().flat_map(beyond).filter_map(|name| small.get(name));
        Vec::from_iter(next.filter(|&next| next != START).counts())
    });
    Ok(exits.collect())
}
