//! Shrinks the map to junctions and the corridors between them.

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// The start and the goal count as junctions.
pub const START: usize = 0;

pub struct Corridor {
    pub to: usize,
    pub steps: u32,
    /// Whether its slopes let one walk it toward the junction `to`.
    pub allows_forth: bool,
    /// Whether they let one walk it the other way.
    pub allows_back: bool,
}

pub struct Trails {
    /// For each junction, its corridors to later ones. They are numbered as a breadth-first search
    /// meets them, so neighbours have numbers that are close.
    pub corridors: Vec<Vec<Corridor>>,
    pub goal: usize,
}

impl Trails {
    pub fn of(map: &Grid<u8>) -> Result<Self> {
        ensure!(map.height() > 1, "the top and the bottom row must each have one open tile");
        let start = only_opening(map, 0)?;
        let goal = only_opening(map, map.size().y - 1)?;

        let mut junctions = vec![start];
        let mut numbers = FxHashMap::from_iter([(start, START)]);
        // The far ends of the corridors so far, so that none is walked again from there.
        let mut far_ends = FxHashSet::default();
        let mut corridors = Vec::new();
        // `junctions` is the queue of the search. The next is the first that has no list of corridors yet.
        while let Some(&junction) = junctions.get(corridors.len()) {
            let mut from_here = Vec::new();
            for step in Point::ORIGIN.neighbours() {
                if !is_open(map, junction + step) || far_ends.contains(&(junction, step)) {
                    continue;
                }
                let walk = Walk::along_corridor(map, junction, step);
                far_ends.insert((walk.at, -walk.step));
                // No hike can use a dead end, or a corridor that comes back to where it began.
                if (walk.is_dead_end && walk.at != goal) || walk.at == junction {
                    continue;
                }
                let to = *numbers.entry(walk.at).or_insert_with(|| {
                    junctions.push(walk.at);
                    junctions.len() - 1
                });
                let Walk { steps, allows_forth, allows_back, .. } = walk;
                from_here.push(Corridor { to, steps, allows_forth, allows_back });
            }
            corridors.push(from_here);
        }
        let goal = *numbers.get(&goal).ok_or("no trail leads to the bottom row")?;
        Ok(Self { corridors, goal })
    }
}

fn only_opening(map: &Grid<u8>, y: i64) -> Result<Point> {
    let row = (0..map.size().x).map(|x| Point::new(x, y));
    let opening = row.filter(|&at| is_open(map, at)).exactly_one().ok();
    Ok(opening.ok_or("the top and the bottom row must each have one open tile")?)
}

fn is_open(map: &Grid<u8>, at: Point) -> bool {
    map.get(at).is_some_and(|&tile| tile != b'#')
}

fn can_leave(tile: u8, step: Point) -> bool {
    tile == b'.' || Direction::from_char(tile).is_some_and(|downhill| downhill.step() == step)
}

/// Where a walk along one corridor ends, and what it met on the way.
struct Walk {
    at: Point,
    /// The direction of its last step.
    step: Point,
    steps: u32,
    allows_forth: bool,
    allows_back: bool,
    is_dead_end: bool,
}

impl Walk {
    /// Goes on for as long as there is just one way to go.
    fn along_corridor(map: &Grid<u8>, mut at: Point, mut step: Point) -> Self {
        let mut steps = 0;
        let mut allows_forth = true;
        let mut allows_back = true;
        loop {
            allows_forth &= can_leave(map[at], step);
            at += step;
            steps += 1;
            allows_back &= can_leave(map[at], -step);

            let left = step.turn_left();
            let right = step.turn_right();
            match [is_open(map, at + step), is_open(map, at + left), is_open(map, at + right)] {
                [true, false, false] => {}
                [false, true, false] => step = left,
                [false, false, true] => step = right,
                ways_on => {
                    let is_dead_end = !ways_on.contains(&true);
                    return Self { at, step, steps, allows_forth, allows_back, is_dead_end };
                }
            }
        }
    }
}
