//! One search through the maze, in which a state is a place and the digits seen so far.

use aoc_core::{breadth_first, limit};

use super::*;

#[day(24, variant = "plain")]
fn walk_and_remember(Ducts { map, stops }: &Ducts) -> Result<(u64, u64)> {
    limit(map.cells().len() << stops.len(), 10_000_000, "states")?;
    let bit_of = |at: Point| char::from(map[at]).to_digit(10).map_or(0, |digit| 1 << digit);
    let all: u32 = stops.iter().map(|&stop| bit_of(stop)).sum();
    let moves = |&(at, seen): &(Point, u32)| {
        map.neighbours(at).filter(|&to| map[to] != b'#').map(move |to| (to, seen | bit_of(to)))
    };
    let mut one_way = None;
    for ((at, seen), steps) in breadth_first([(stops[0], bit_of(stops[0]))], moves) {
        if seen == all {
            let one_way = *one_way.get_or_insert(steps);
            if at == stops[0] {
                return Ok((one_way, steps));
            }
        }
    }
    bail!("walls shut a digit off from the start")
}
