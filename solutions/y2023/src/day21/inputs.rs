//! Gardens with the structure of real ones, at every scale.
//!
//! The map is a square with the start in the middle. No rocks lie on its border, in line with the
//! start, or on the diamond between the middles of its sides. The steps of part 2 lead to the edge
//! of the map, and across an even number of copies.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::last_plots;

const REAL_RADIUS: i64 = 65;
const REAL_COPIES: i64 = 202_300;

#[generator(21, seed = 1)]
fn garden(rng: &mut Rng, scale: f64) -> Generated {
    // It is odd, so that the steps are too.
    let radius = scaled(REAL_RADIUS as usize, scale.sqrt(), 1) as i64 | 1;
    let side = 2 * radius + 1;
    let start = Point::new(radius, radius);
    let density = 0.13 + rng.fraction() / radius as f64;

    let mut map = Grid::of_size(Point::new(side, side), b'.');
    for at in map.points() {
        let is_border = at.chebyshev(start) == radius;
        let is_lane = at.x == start.x || at.y == start.y;
        let is_diamond = (at.taxicab(start) - radius).abs() < (radius / 13).max(1);
        if is_border || is_lane || is_diamond {
            continue;
        }
        // A real diamond is wide enough to make up for detours. A small map has none to make up
        // for, as only rocks that touch by a corner cause them.
        let is_detour = radius < REAL_RADIUS
            && [-1, 1].iter().any(|&aside| map[at + Point::new(aside, -1)] == b'#');
        if !is_detour && rng.chance(density) {
            map[at] = b'#';
        }
    }
    map[start] = b'S';

    let garden = Generated::new(format!("{map}\n"));
    if radius == REAL_RADIUS {
        return garden;
    }
    let copies = if radius > REAL_RADIUS { REAL_COPIES } else { *rng.pick(&[0, 2, 2]) };
    garden.with("steps", radius + copies * side)
}

/// A small map of any shape, with the start anywhere, and what walking it step by step gives.
fn irregular_garden(rng: &mut Rng) -> Result<Unusual> {
    let size = Point::new(rng.range(1..=7), rng.range(1..=7));
    let mut map = Grid::of_size(size, b'.').map(|_| *rng.pick(b"..#"));
    if rng.chance(0.8) {
        for at in Vec::from_iter(map.border()) {
            map[at] = b'.';
        }
    }
    map[Point::new(rng.range(0..size.x), rng.range(0..size.y))] = b'S';

    let text = map.to_string();
    let garden = super::garden(&text)?;
    let steps = rng.range(0..30);
    Ok(Unusual::new(text)
        .with("steps", steps)
        .gives(1, last_plots(&garden, steps, false)?)
        .gives(2, last_plots(&garden, steps, true)?))
}

fn unusual() -> Vec<Unusual> {
    let long_and_thin = format!("S{}", format!("{}\n", ".".repeat(2001)).repeat(11).split_off(1));
    let mut inputs = vec![
        Unusual::new("S").gives(1, 0).gives(2, 26_501_366_u64.pow(2)),
        Unusual::new("....\n...S\n....").gives(1, 6).gives(2, 26_501_366_u64.pow(2)),
        Unusual::new("#####\n#.S.#\n#####").gives(1, 1).gives(2, 2),
        Unusual::new("###\n#S#\n###").with("steps", 2).gives(1, 0).gives(2, 0),
        Unusual::new("###\n.S.\n###").with("steps", 100).gives(2, 101),
        Unusual::new("###\n.S.\n###").refused(2, "border must be free").slow(),
        Unusual::new(long_and_thin).refused(2, "far from square"),
        Unusual::new("S.S").refused(1, "exactly one 'S'"),
    ];
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        inputs.push(irregular_garden(&mut rng).expect("the map is valid, and the steps are few"));
    }
    inputs
}

unusual_inputs!(21, unusual());
