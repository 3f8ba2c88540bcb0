//! Passage Pathing: cave systems in which no two big caves meet.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// The work doubles with each small cave, so their number grows slowly with the scale.
#[generator(12, seed = 1)]
fn cave_system(rng: &mut Rng, scale: f64) -> String {
    let small = scaled(7, scale.sqrt().sqrt(), 1);
    let big = scaled(3, scale.sqrt().sqrt(), 1);
    let mut names = std::iter::repeat_with(|| name(rng)).unique();
    let mut caves = vec!["start".to_owned(), "end".to_owned()];
    caves.extend(names.by_ref().take(small));
    let first_big = caves.len();
    caves.extend(names.take(big).map(|name| name.to_ascii_uppercase()));

    // The start and the end both lead to one cave, so that there is a path.
    let hub = rng.range(2..caves.len());
    // The other passages start in a small cave, and never join the start to the end.
    let mut others = Vec::new();
    for a in 0..first_big {
        others.extend(((a + 1).max(2)..caves.len()).map(|b| (a, b)));
    }
    rng.shuffle(&mut others);
    let percent = rng.range(33..=40);
    others.truncate(others.len() * percent / 100 + 1);
    let mut passages = others.into_iter().chain([(0, hub), (1, hub)]).unique().collect_vec();
    rng.shuffle(&mut passages);

    let mut text = String::new();
    for (a, b) in passages {
        let ends = if rng.chance(0.5) { [a, b] } else { [b, a] };
        text += &format!("{}-{}\n", caves[ends[0]], caves[ends[1]]);
    }
    text
}

fn name(rng: &mut Rng) -> String {
    (0..2).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
}

/// Small caves that all lead only to one big cave.
fn star(caves: usize) -> String {
    let mut spokes = ('a'..='z').take(caves).map(|cave| format!("HUB-{cave}\n"));
    format!("start-HUB\n{}HUB-end", spokes.join(""))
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
        // Part 1 is the number of ordered choices from 18 things.
        Unusual::new(star(18)).gives(1, "17403456103284421").gives(2, "2688833967957443053").slow(),
        Unusual::new(star(26).replace("HUB-end", "start-end")).refused(1, "passages tried").slow(),
    ]
);
