//! Warehouse Woes: keep a set of boxes, and push them by recursion in a copy of it.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(15, seed = 1)]
fn warehouse(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(48, scale.sqrt(), 4);
    let (width, height) = (side + rng.range(0..3), side + rng.range(0..3));
    let mut map = Grid::from_fn(width, height, |_| *rng.pick(b"#OOOO..........")).padded(1, b'#');
    let middle = map.size() / 2;
    map[middle] = b'@';
    let moves =
        (0..scaled(20_000, scale, 5)).map(|_| *rng.pick(&['^', '>', 'v', '<'])).collect_vec();
    format!("{map}\n\n{}\n", moves.chunks(1000).map(String::from_iter).join("\n"))
}

#[day(15, part = 1, variant = "plain", input = super, with(width = 1))]
#[day(15, part = 2, variant = "plain", input = super, with(width = 2))]
fn coordinates((map, moves): &(Grid<u8>, Vec<Direction>), width: i64) -> Option<i64> {
    let stretch = |at: Point| Point::new(at.x * width, at.y);
    let mut robot = stretch(map.find(b'@')?);
    let mut boxes: HashSet<_> = map.find_all(b'O').map(stretch).collect();
    for &way in moves {
        let mut after = boxes.clone();
        if clear(robot + way, way, width, map, &mut after) {
            (robot, boxes) = (robot + way, after);
        }
    }
    Some(boxes.iter().map(|at| 100 * at.y + at.x).sum())
}

/// Whether the tile is free once any box on it has been pushed on.
fn clear(
    tile: Point,
    way: Direction,
    width: i64,
    map: &Grid<u8>,
    boxes: &mut HashSet<Point>,
) -> bool {
    let Some(left) = (0..width).find_map(|x| boxes.take(&(tile - Point::new(x, 0)))) else {
        return map[Point::new(tile.x / width, tile.y)] != b'#';
    };
    (0..width).all(|x| clear(left + way + Point::new(x, 0), way, width, map, boxes))
        && boxes.insert(left + way)
}

unusual_inputs!(
    15,
    [
        Unusual::new("###\n#@#\n###\n\n<^>v").gives(1, 0).gives(2, 0),
        Unusual::new("#####\n#@O.#\n#####\n\n>>").gives(1, 103).gives(2, 105),
        Unusual::new("####\n#@O.\n####\n\n>>").refused(1, "outer wall"),
    ]
);
