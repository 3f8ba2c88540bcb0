//! Guard Gallivant: block each free tile in turn, and walk from the start.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Real routes cover a third of the lab, which chance alone never gives. So obstacles are added
/// one by one, each only if it makes the route longer.
#[generator(6, seed = 1)]
fn lab(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(130, scale.sqrt(), 3);
    let (width, height) = (side + rng.range(0..3), side + rng.range(0..3));
    let density = 0.03 + rng.fraction() / side as f64;
    let (mut lab, start, mut route) = loop {
        let mut lab =
            Grid::from_fn(width, height, |_| if rng.chance(density) { b'#' } else { b'.' });
        let start = lab.point_of(rng.range(width * height / 3..width * height));
        lab[start] = b'^';
        if let Some(route) = walk(&lab, start) {
            break (lab, start, route);
        }
    };
    for _ in 0..2 * side {
        let late = route[rng.range(route.len().saturating_sub(2 * side)..route.len())];
        if late != start {
            lab[late] = b'#';
            match walk(&lab, start) {
                Some(longer) if longer.len() > route.len() => route = longer,
                _ => lab[late] = b'.',
            }
        }
    }
    format!("{lab}\n")
}

#[day(6, variant = "plain")]
fn visited_and_traps(text: &str) -> Option<(usize, usize)> {
    let lab = &parse!(text, grid).ok()?;
    let start = lab.find(b'^')?;
    let mut visited = walk(lab, start)?;
    visited.sort_unstable();
    visited.dedup();
    let is_trap = |&tile: &Point| {
        let mut blocked = lab.clone();
        blocked[tile] = b'#';
        walk(&blocked, start).is_none()
    };
    Some((visited.len(), lab.find_all(b'.').filter(is_trap).count()))
}

/// The guard's tile after each step or turn, if she leaves.
fn walk(lab: &Grid<u8>, mut at: Point) -> Option<Vec<Point>> {
    let (mut way, mut route) = (Direction::Up, vec![at]);
    let mut turns = std::collections::HashSet::new();
    while let Some(&ahead) = lab.get(at + way) {
        if ahead == b'#' {
            turns.insert((at, way)).then_some(())?;
            way = way.turn_right();
        } else {
            at += way;
        }
        route.push(at);
    }
    Some(route)
}

unusual_inputs!(
    6,
    [
        Unusual::new("^").gives(1, 1).gives(2, 0),
        Unusual::new(".#.\n#^#\n...").gives(1, 2).gives(2, 1),
        Unusual::new(".#.\n#^#\n.#.").refused(1, "never leaves"),
        Unusual::new("^.^").refused(1, "one '^'"),
    ]
);
