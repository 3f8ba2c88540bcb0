//! Labs that the guard takes long to leave.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::walk;

/// Real routes cover a third of the lab, which chance alone never gives. So obstacles are added
/// one by one near the end of the route, each only if it makes the route longer.
#[generator(6, seed = 1)]
fn lab(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(130, scale.sqrt(), 3);
    let is_small = scale < 1.0;
    let (mut lab, mut route) = lab_with_a_way_out(rng, side, is_small);
    let start = route[0];
    for _ in 0..2 * side {
        let last_stretch = route.len().saturating_sub(2 * side)..route.len();
        let tile = route[rng.range(last_stretch)];
        if tile == start {
            continue;
        }
        lab[tile] = b'#';
        match walk(&lab, start) {
            Some(longer) if longer.len() > route.len() && (is_small || is_like_real(&longer)) => {
                route = longer
            }
            _ => lab[tile] = b'.',
        }
    }
    format!("{lab}\n")
}

/// Scattered obstacles, and the route through them.
fn lab_with_a_way_out(rng: &mut Rng, side: usize, is_small: bool) -> (Grid<u8>, Vec<Point>) {
    // Real labs are square.
    let slack = if is_small { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let area = width * height;
    let density = 0.03 + rng.fraction() / side as f64;
    loop {
        let cell = |_| if rng.chance(density) { b'#' } else { b'.' };
        let mut lab = Grid::from_fn(width, height, cell);
        let start = lab.point_of(rng.range(area / 3..area));
        lab[start] = b'^';
        if let Some(route) = walk(&lab, start).filter(|route| is_small || is_like_real(route)) {
            return (lab, route);
        }
    }
}

/// A real route never turns twice on one tile, and is never at its start again.
fn is_like_real(route: &[Point]) -> bool {
    let turns_twice = route.iter().tuple_windows().any(|(a, b, c)| a == b && b == c);
    !turns_twice && !route[1..].contains(&route[0])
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
