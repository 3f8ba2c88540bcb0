//! No Time for a Taxicab: follow turns and walks through a grid of streets. How far away is the end
//! (part 1), and the first place that is visited twice (part 2)? The start counts as visited.
//!
//! Each leg is a box one block wide, and two legs meet where their boxes overlap. So a leg is
//! compared with each earlier one, and its length costs nothing. Part 2 follows up to 20,000 legs.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_LEGS: usize = 20_000;

struct Leg {
    way: Direction,
    blocks: i64,
}

#[input]
fn legs(text: &str) -> Result<Vec<Leg>> {
    let turns = parse!(text, list1("{:[LR]}{:digits as i64}", ", "))?;
    let mut way = Direction::Up;
    let mut legs = Vec::new();
    for (turn, blocks) in turns {
        way = if turn == b'L' { way.turn_left() } else { way.turn_right() };
        legs.push(Leg { way, blocks });
    }
    Ok(legs)
}

#[day(1, part = 1, answer = 296)]
#[example(answer = 13)]
fn distance_to_end(legs: &[Leg]) -> i64 {
    let end: Point = legs.iter().map(|leg| leg.way * leg.blocks).sum();
    end.taxicab(Point::ORIGIN)
}

#[day(1, part = 2, answer = 171)]
#[example(answer = 3)]
fn distance_to_first_revisit(legs: &[Leg]) -> Result<i64> {
    let mut here = Point::ORIGIN;
    let mut visited = vec![Bounds { min: here, max: here }];
    for leg in legs.iter().filter(|leg| leg.blocks > 0) {
        limit(visited.len(), MOST_LEGS, "legs before a place is visited twice")?;
        let end = here + leg.way * leg.blocks;
        let entered = Bounds::of([here + leg.way, end]).expect("two points have bounds");
        let meetings = visited.iter().filter_map(|earlier| first_shared(&entered, earlier, here));
        if let Some(place) = meetings.min_by_key(|place| place.taxicab(here)) {
            return Ok(place.taxicab(Point::ORIGIN));
        }
        visited.push(entered);
        here = end;
    }
    bail!("no place is visited twice")
}

/// Of the places that are in both boxes, the nearest to `from`.
fn first_shared(one: &Bounds, other: &Bounds, from: Point) -> Option<Point> {
    let min = Point::new(one.min.x.max(other.min.x), one.min.y.max(other.min.y));
    let max = Point::new(one.max.x.min(other.max.x), one.max.y.min(other.max.y));
    if min.x > max.x || min.y > max.y {
        return None;
    }
    Some(Point::new(from.x.clamp(min.x, max.x), from.y.clamp(min.y, max.y)))
}
