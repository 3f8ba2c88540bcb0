//! Sea Cucumber: move the cucumbers on a grid, one by one.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};

/// Half of the floor is taken, which nearly always ends in a jam unless the floor is very small.
#[generator(25, seed = 1)]
fn sea_floor(rng: &mut Rng, scale: f64) -> String {
    let (width, height) = (scaled(139, scale.sqrt(), 2), scaled(137, scale.sqrt(), 2));
    loop {
        let map = Grid::from_fn(width, height, |_| *rng.pick(b">v.."));
        if super::first_still_step(&map).is_ok() {
            return format!("{map}\n");
        }
    }
}

#[day(25, part = 1, variant = "plain", input = super)]
fn first_still_step(map: &Grid<u8>) -> Result<usize> {
    let (mut map, mut steps) = (map.clone(), 1);
    while shuffle(&mut map, b'>', Direction::Right) + shuffle(&mut map, b'v', Direction::Down) > 0 {
        steps += 1;
        limit(steps, 100_000, "steps")?;
    }
    Ok(steps)
}

fn shuffle(map: &mut Grid<u8>, herd: u8, way: Direction) -> usize {
    let steps = map.find_all(herd).map(|from| (from, (from + way).wrap(map.size())));
    let free = Vec::from_iter(steps.filter(|&(_, to)| map[to] == b'.'));
    free.iter().for_each(|&(from, to)| map.swap(from, to));
    free.len()
}

unusual_inputs!(
    25,
    [
        Unusual::new(">").gives(1, 1),
        Unusual::new(format!(">{}v", ".".repeat(127))).gives(1, 128),
        Unusual::new(format!("{}v>", ".".repeat(62))).gives(1, 63),
        Unusual::new(">..").refused(1, "never stop"),
    ]
);
