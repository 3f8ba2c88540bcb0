//! Step Counter: keep every plot on which the elf can stand, step by step.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};

use super::Garden;

const REAL_RADIUS: i64 = 65;

/// A real map is square, with no rocks on its border, in line with the start, or on the diamond between
/// the middles of its sides. One that is smaller comes with few steps, and may lack any of that.
#[generator(21, seed = 1)]
fn garden(rng: &mut Rng, scale: f64) -> Generated {
    let radius = scaled(REAL_RADIUS as usize, scale.sqrt(), 1) as i64;
    let mut is_regular = || radius >= REAL_RADIUS || rng.chance(0.6);
    let [is_square, is_centred, has_border, has_lanes] = [(); 4].map(|()| is_regular());
    let side = 2 * radius + 1;
    let size = Point::new(side, if is_square { side } else { rng.range(2..=side) });
    let anywhere = Point::new(rng.range(0..size.x), rng.range(0..size.y));
    let start = if is_centred { Point::new(size.x / 2, size.y / 2) } else { anywhere };
    let density = 0.13 + rng.fraction() / radius as f64;
    let map = Grid::from_fn(size.x as usize, size.y as usize, |at| {
        let is_border = at.x == 0 || at.y == 0 || at.x == size.x - 1 || at.y == size.y - 1;
        let is_diamond = (at.taxicab(start) - radius).abs() < radius / 16;
        let is_lane = at.x == start.x || at.y == start.y || is_diamond;
        match at == start {
            true => 'S',
            _ if (has_border && is_border) || (has_lanes && is_lane) || !rng.chance(density) => '.',
            _ => '#',
        }
    });
    let map =
        Generated::new(String::from_iter(map.rows().flat_map(|row| row.iter().chain(&['\n']))));
    if radius >= REAL_RADIUS { map } else { map.with("steps", rng.range(1..=(6 * side).min(100))) }
}

#[day(21, part = 1, variant = "plain", input = super, with(steps = 64, is_endless = false))]
#[day(21, part = 2, variant = "plain", input = super, with(steps = 26501365, is_endless = true))]
fn last_plots(Garden { plots, start }: &Garden, steps: u64, is_endless: bool) -> Result<usize> {
    limit(steps, 200, "steps")?;
    let is_plot = |&at: &Point| (is_endless || plots.contains(at)) && plots[at.wrap(plots.size())];
    let mut places = HashSet::from([*start]);
    for _ in 0..steps {
        places = places.into_iter().flat_map(Point::neighbours).filter(is_plot).collect();
    }
    Ok(places.len())
}

unusual_inputs!(
    21,
    [
        Unusual::new("S").gives(1, 0).gives(2, 26_501_366_u64.pow(2)),
        Unusual::new("....\n...S\n....").gives(1, 6).gives(2, 26_501_366_u64.pow(2)),
        Unusual::new("#####\n#.S.#\n#####").gives(1, 1).gives(2, 2),
        Unusual::new("###\n#S#\n###").with("steps", 2).gives(1, 0).gives(2, 0),
        Unusual::new("###\n.S.\n###").with("steps", 100).gives(2, 101),
        Unusual::new("###\n.S.\n###").refused(2, "border must be free"),
        Unusual::new("S.S").refused(1, "exactly one 'S'"),
    ]
);
