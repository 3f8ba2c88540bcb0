//! Passage Pathing: walk every path.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use super::Passage;

/// The work doubles with each small cave, so their number grows slowly with the scale.
#[generator(12, seed = 1)]
fn cave_system(rng: &mut Rng, scale: f64) -> String {
    let (small, big) = (scaled(7, scale.sqrt().sqrt(), 1), scaled(3, scale.sqrt().sqrt(), 1));
    let names = std::iter::repeat_with(|| {
        String::from_iter([0; 2].map(|_| char::from(rng.range(b'a'..=b'z'))))
    });
    let mut caves = names.unique().take(small + big).collect_vec();
    caves[small..].iter_mut().for_each(|name| name.make_ascii_uppercase());
    caves.splice(0..0, ["start".to_owned(), "end".to_owned()]);

    // One path is certain, and the other passages are picked from those that join no two big caves.
    let hub = rng.range(2..caves.len());
    let mut others =
        (0..small + 2).flat_map(|a| (a.max(1) + 1..caves.len()).map(move |b| (a, b))).collect_vec();
    rng.shuffle(&mut others);
    others.truncate(others.len() * rng.range(33..=40) / 100 + 1);
    let mut passages = others.into_iter().chain([(0, hub), (1, hub)]).unique().collect_vec();
    rng.shuffle(&mut passages);
    let line = |(a, b): (usize, usize)| match rng.chance(0.5) {
        true => format!("{}-{}\n", caves[a], caves[b]),
        false => format!("{}-{}\n", caves[b], caves[a]),
    };
    passages.into_iter().map(line).collect()
}

#[day(12, part = 1, variant = "plain", input = super)]
fn strict_paths(passages: &[Passage]) -> Result<u64> {
    walk(passages, &mut vec!["start"], false)
}

#[day(12, part = 2, variant = "plain", input = super)]
fn lenient_paths(passages: &[Passage]) -> Result<u64> {
    walk(passages, &mut vec!["start"], true)
}

fn walk<'a>(passages: &[Passage<'a>], path: &mut Vec<&'a str>, may_repeat: bool) -> Result<u64> {
    let here = path[path.len() - 1];
    if here == "end" {
        return Ok(1);
    }
    limit(path.len(), 1000, "caves on a path")?;
    let ways = passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let mut count = 0;
    for (_, next) in ways.filter(|&(from, to)| from == here && to != "start").sorted().dedup() {
        let repeats = next.starts_with(char::is_lowercase) && path.contains(&next);
        if may_repeat || !repeats {
            path.push(next);
            count += walk(passages, path, may_repeat && !repeats)?;
            path.pop();
        }
    }
    Ok(count)
}

unusual_inputs!(
    12,
    [
        Unusual::new("start-end").gives(1, 1).gives(2, 1),
        Unusual::new("start-A\nA-end\nend-A\nA-b").gives(1, 2).gives(2, 3),
        Unusual::new("start-a\nb-end").gives(1, 0).gives(2, 0),
        Unusual::new("start-A\nA-B\nB-end").refused(1, "endless"),
        Unusual::new("start-a").refused(1, "no end cave"),
        Unusual::new("start-Ab\nAb-end").refused(1, "capitals"),
    ]
);
