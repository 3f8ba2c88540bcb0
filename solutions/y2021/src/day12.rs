//! Passage Pathing: count the paths through a system of caves from `start` to `end`. A big cave,
//! named in capitals, may be visited again and again, and a small one only once. In part 2 a path may
//! visit one small cave twice, though not `start` or `end`.
//!
//! Walking every path works, but repeats itself. How a path can go on depends only on where it is,
//! which small caves it has seen, and whether it still has its second visit. The order in which it saw
//! them does not matter: `start,a,X,b,X` and `start,b,X,a,X` have the same endings. So count the
//! endings by recursion, and remember the count for each such state.
//!
//! A passage that is listed twice is one passage. Two big caves side by side are an error, as a path
//! could go to and fro for ever. The states can double with each small cave, so there are limits: 128
//! small caves, a million states, and 12 million passages tried from them.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use itertools::Itertools;
use rustc_hash::FxHashMap;

const START: usize = 0;
const END: usize = 1;

type Passage<'a> = (&'a str, &'a str);

/// The caves by number. The small ones come first.
struct Caves {
    small: usize,
    /// The caves that can follow each cave. `START` never can.
    exits: Vec<Vec<usize>>,
}

/// All that matters to how a path can go on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    here: usize,
    /// A bit for each small cave that has been visited.
    seen: u128,
    may_repeat: bool,
}

#[derive(Default)]
struct Counts {
    endings: FxHashMap<State, u64>,
    passages_tried: usize,
}

#[input]
fn passages(text: &str) -> Result<Vec<Passage<'_>>> {
    let passages: Vec<Passage> = parse!(text, lines(passage),
    passage = "{a:cave}-{b:cave}" => {
        ensure!(a != b, "a passage joins two different caves");
        ensure!(is_small(a) || is_small(b), "two big caves side by side allow endless paths");
        (a, b)
    },
    cave: &str = "{name:word}" => {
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
fn paths(passages: &[Passage]) -> Result<(u64, Result<u64>)> {
    let caves = Caves::new(passages)?;
    // A path of part 2 that has used its second visit goes on as in part 1, so they share the counts.
    let mut counts = Counts::default();
    let strict = caves.endings(State { here: START, seen: 0, may_repeat: false }, &mut counts)?;
    let lenient = caves.endings(State { here: START, seen: 0, may_repeat: true }, &mut counts);
    Ok((strict, lenient))
}

impl Caves {
    fn new(passages: &[Passage]) -> Result<Self> {
        let both_ways = passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).unique().collect_vec();
        let small_names = both_ways.iter().map(|&(from, _)| from).filter(|name| is_small(name));
        let mut names = Names::from_iter(["start", "end"].into_iter().chain(small_names));
        let small = names.len();
        limit(small, 128, "small caves")?;

        let numbered = both_ways.iter().map(|&(a, b)| (names.number(a), names.number(b)));
        let numbered = numbered.collect_vec();
        let mut exits = vec![Vec::new(); names.len()];
        for (from, to) in numbered {
            if to != START {
                exits[from].push(to);
            }
        }
        Ok(Self { small, exits })
    }

    /// The number of ways to reach the end from this state.
    fn endings(&self, state: State, counts: &mut Counts) -> Result<u64> {
        if state.here == END {
            return Ok(1);
        }
        let exits = &self.exits[state.here];
        if let [only] = exits[..] {
            // With no choice to make, there is nothing worth remembering.
            return self.endings_by(state, only, counts);
        }
        if let Some(&known) = counts.endings.get(&state) {
            return Ok(known);
        }
        counts.passages_tried += exits.len();
        limit(counts.passages_tried, 12_000_000, "passages tried")?;
        limit(counts.endings.len(), 1_000_000, "states of a path")?;

        let mut total = 0;
        for &next in exits {
            total += self.endings_by(state, next, counts)?;
        }
        counts.endings.insert(state, total);
        Ok(total)
    }

    /// Those of the endings that go to `next` first.
    fn endings_by(&self, mut state: State, next: usize, counts: &mut Counts) -> Result<u64> {
        state.here = next;
        if next < self.small {
            let cave = 1 << next;
            if state.seen & cave == 0 {
                state.seen |= cave;
            } else if state.may_repeat {
                state.may_repeat = false;
            } else {
                return Ok(0);
            }
        }
        self.endings(state, counts)
    }
}
