//! Block each free tile in turn, and walk from the start.

use std::collections::HashSet;

use aoc_core::prelude::*;

#[day(6, variant = "plain")]
fn visited_and_traps(text: &str) -> Result<(usize, usize)> {
    let lab = parse!(text, grid)?;
    let start = lab.find_only(b'^')?;
    let route = walk(&lab, start).ok_or("the guard never leaves the lab")?;
    let visited: HashSet<Point> = route.into_iter().collect();

    let is_trap = |&tile: &Point| {
        let mut blocked = lab.clone();
        blocked[tile] = b'#';
        walk(&blocked, start).is_none()
    };
    Ok((visited.len(), lab.find_all(b'.').filter(is_trap).count()))
}

/// Her tile at first and after each step or turn, or `None` if she never leaves.
pub fn walk(lab: &Grid<u8>, start: Point) -> Option<Vec<Point>> {
    let mut at = start;
    let mut way = Direction::Up;
    let mut route = vec![start];
    let mut turns = HashSet::new();
    while let Some(&ahead) = lab.get(at + way) {
        if ahead == b'#' {
            let is_new = turns.insert((at, way));
            if !is_new {
                return None;
            }
            way = way.turn_right();
        } else {
            at += way;
        }
        route.push(at);
    }
    Some(route)
}
