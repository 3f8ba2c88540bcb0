//! A Long Walk: shrink the map to junctions and the corridors between them. With slopes there are few
//! hikes, and all are tried. Without, decide for each corridor in turn whether the hike uses it. All that
//! matters of the choices so far is how their loose ends pair up, so keep the longest for each pairing.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

struct Corridor {
    to: usize,
    steps: u32,
    /// Whether the slopes let one go there, and come back.
    there: bool,
    back: bool,
}

struct Trails {
    /// For each junction, its corridors to later ones. The start is first, and near ones follow.
    corridors: Vec<Vec<Corridor>>,
    goal: usize,
}

#[input]
fn trails(text: &str) -> Result<Trails> {
    let map = parse!(text, grid(byte_of("#.^v<>")))?;
    let is_open = |at: Point| map.get(at).is_some_and(|&tile| tile != b'#');
    let slope = |at| Direction::from_char(map[at]).map(Direction::step);
    let allows = |at, way| map[at] == b'.' || slope(at) == Some(way);
    let gap = |y| {
        (0..map.size().x).map(|x| Point::new(x, y)).filter(|&at| is_open(at)).exactly_one().ok()
    };
    let ends = gap(0).zip(gap(map.size().y - 1)).filter(|(start, goal)| start != goal);
    let (start, goal) = ends.ok_or("the top and the bottom row must each have one open tile")?;

    let (mut junctions, mut numbers) = (vec![start], FxHashMap::from_iter([(start, 0)]));
    let (mut corridors, mut walked) = (Vec::new(), FxHashSet::default());
    while let Some(&junction) = junctions.get(corridors.len()) {
        let mut from_here = Vec::new();
        for mut way in Point::ORIGIN.neighbours() {
            if !is_open(junction + way) || walked.contains(&(junction, way)) {
                continue;
            }
            let (mut at, mut steps, mut there, mut back) = (junction, 0, true, true);
            let is_dead_end = loop {
                there &= allows(at, way);
                (at, steps) = (at + way, steps + 1);
                back &= allows(at, -way);
                let (left, right) = (way.turn_left(), way.turn_right());
                match [is_open(at + way), is_open(at + left), is_open(at + right)] {
                    [true, false, false] => {}
                    [false, true, false] => way = left,
                    [false, false, true] => way = right,
                    onward => break onward == [false; 3] && at != goal,
                }
            };
            walked.insert((at, -way));
            if !is_dead_end && at != junction {
                let to = *numbers.entry(at).or_insert(junctions.len());
                junctions.extend((to == junctions.len()).then_some(at));
                from_here.push(Corridor { to, steps, there, back });
            }
        }
        corridors.push(from_here);
    }
    Ok(Trails { corridors, goal: *numbers.get(&goal).ok_or("no trail leads to the bottom row")? })
}

#[day(23, part = 1, answer = 874, with(is_icy = true))]
#[example(answer = 21)]
#[day(23, part = 2, answer = 2618, with(is_icy = false))]
#[example(answer = 29)]
fn longest_hike(trails: &Trails, is_icy: bool) -> Result<u32> {
    let mut exits = vec![Vec::new(); trails.corridors.len()];
    let mut can_pair = true;
    for (from, corridors) in trails.corridors.iter().enumerate() {
        for &Corridor { to, steps, there, back } in corridors {
            exits[from].extend((there || !is_icy).then_some((to, steps)));
            exits[to].extend((back || !is_icy).then_some((from, steps)));
            can_pair &= to - from < SLOTS && (there && back || !is_icy);
        }
    }
    let longest = match can_pair {
        true => pair_up(trails)?,
        false => try_all(&exits, 0, trails.goal, &mut vec![false; exits.len()]),
    };
    Ok(longest.ok_or("the slopes leave no way to the bottom row")?)
}

fn try_all(
    exits: &[Vec<(usize, u32)>],
    from: usize,
    goal: usize,
    visited: &mut [bool],
) -> Option<u32> {
    if from == goal || visited[from] {
        return (from == goal).then_some(0);
    }
    visited[from] = true;
    let hikes =
        exits[from].iter().map(|&(to, steps)| Some(steps + try_all(exits, to, goal, visited)?));
    let longest = hikes.max().flatten();
    visited[from] = false;
    longest
}

/// The junctions that have some of their corridors decided take turns in so many slots.
const SLOTS: usize = 13;
/// What a slot holds: the junction is unused, passed through, or the loose end of a piece of the hike. That
/// piece leads to the start or the goal, or else to another slot, whose name it holds. Names are from 3 up.
const UNUSED: u64 = 0;
const PASSED: u64 = 1;
const ANCHORED: u64 = 2;

/// Four bits for each slot, at the place of its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pairing(u64);

impl Pairing {
    fn get(self, slot: u64) -> u64 {
        self.0 >> (4 * slot) & 15
    }

    fn set(self, slot: u64, value: u64) -> Self {
        if slot == ANCHORED {
            self
        } else {
            Self(self.0 & !(15 << (4 * slot)) | value << (4 * slot))
        }
    }

    fn far_end(self, slot: u64) -> u64 {
        if self.get(slot) == UNUSED { slot } else { self.get(slot) }
    }
}

fn pair_up(Trails { corridors, goal }: &Trails) -> Result<Option<u32>> {
    let slot = |junction: usize| (junction % SLOTS) as u64 + 3;
    let (mut pairings, mut longest) = (vec![(Pairing(0).set(slot(0), ANCHORED), 0)], None);
    let mut best = FxHashMap::default();
    for (from, corridors) in corridors.iter().enumerate() {
        let here = slot(from);
        for corridor in corridors {
            let there = if corridor.to == *goal { ANCHORED } else { slot(corridor.to) };
            for place in 0..pairings.len() {
                let (pairing, steps) = pairings[place];
                let (a, b) = (pairing.far_end(here), pairing.far_end(there));
                let joined = pairing.set(here, PASSED).set(there, PASSED).set(a, b).set(b, a);
                if (a, b) == (ANCHORED, ANCHORED) {
                    let is_whole = (3..16).all(|slot| joined.get(slot) <= PASSED);
                    longest = longest.max(is_whole.then_some(steps + corridor.steps));
                } else if a != PASSED && b != PASSED && a != there {
                    pairings.push((joined, steps + corridor.steps));
                }
            }
        }
        // The junction has no more corridors, so a loose end there would stay loose.
        for (pairing, steps) in
            pairings.drain(..).filter(|(pairing, _)| pairing.get(here) <= PASSED)
        {
            let most = best.entry(pairing.set(here, UNUSED)).or_insert(steps);
            *most = steps.max(*most);
        }
        pairings.extend(best.drain());
        limit(pairings.len(), 4_000_000, "ways for a hike to cross the map")?;
    }
    Ok(longest)
}
