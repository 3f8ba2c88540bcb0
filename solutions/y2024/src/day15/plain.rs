//! Keep a set of boxes. Push them by recursion in a copy of it, and keep the copy if all went well.

use std::collections::HashSet;

use aoc_core::prelude::*;

use super::Warehouse;

#[derive(Clone)]
struct Floor<'a> {
    /// The map as it is given, of which only the walls count.
    map: &'a Grid<u8>,
    /// How many tiles a box or a wall covers.
    width: i64,
    /// The leftmost tile of each box.
    boxes: HashSet<Point>,
}

#[day(15, part = 1, variant = "plain", input = super, with(width = 1))]
#[day(15, part = 2, variant = "plain", input = super, with(width = 2))]
fn coordinates(Warehouse { map, moves }: &Warehouse, width: i64) -> Result<i64> {
    let stretch = |at: Point| Point::new(at.x * width, at.y);
    let mut robot = stretch(map.find_only(b'@')?);
    let mut floor = Floor { map, width, boxes: map.find_all(b'O').map(stretch).collect() };
    for &way in moves {
        let mut attempt = floor.clone();
        if attempt.clear(robot + way, way) {
            floor = attempt;
            robot += way;
        }
    }
    Ok(floor.boxes.iter().map(|at| 100 * at.y + at.x).sum())
}

impl Floor<'_> {
    /// Whether the tile is free once any box on it has been pushed on.
    fn clear(&mut self, tile: Point, way: Direction) -> bool {
        let lifted = (0..self.width).find_map(|x| self.boxes.take(&(tile - Point::new(x, 0))));
        let Some(old_place) = lifted else {
            let on_the_map = Point::new(tile.x / self.width, tile.y);
            return self.map[on_the_map] != b'#';
        };
        let new_place = old_place + way;
        let has_room = (0..self.width).all(|x| self.clear(new_place + Point::new(x, 0), way));
        self.boxes.insert(new_place);
        has_room
    }
}
