//! Mazes in a ring.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

#[generator(20, seed = 1)]
fn donut(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(14, scale.sqrt(), 2) as i64;
    let portals = scaled(27, scale.sqrt(), 2).min(100);
    loop {
        let text = Ring::new(rooms).build(rng, portals);
        let Ok(maze) = super::maze(&text) else { continue };
        // As in real inputs, the levels make the way longer.
        if let (Ok(flat), Ok(deep)) =
            (super::fewest_steps(&maze, false), super::fewest_steps(&maze, true))
            && flat < deep
        {
            return text;
        }
    }
}

struct Ring {
    tiles: Grid<u8>,
    centre: Point,
    /// How far the inner and the outer wall are from the centre.
    inner: i64,
    outer: i64,
}

impl Ring {
    /// Solid rock, so many rooms thick.
    fn new(rooms: i64) -> Self {
        let inner = 2 * rooms + 1;
        let outer = inner + 2 * rooms;
        let centre = Point::new(outer + 2, outer + 2);
        let side = 2 * centre.x as usize + 1;
        let tiles = Grid::from_fn(side, side, |at| {
            if (inner..=outer).contains(&at.chebyshev(centre)) { b'#' } else { b' ' }
        });
        Self { tiles, centre, inner, outer }
    }

    /// Each portal leads from the inner end of one spoke to the outer end of another, so each spoke has two.
    fn build(mut self, rng: &mut Rng, portals: usize) -> String {
        let sideways = (3 - self.inner..=self.inner - 3).step_by(2);
        let mut spokes = iproduct!(Direction::ALL, sideways)
            .map(|(way, side)| (self.centre + way.turn_right() * side, way))
            .collect_vec();
        rng.shuffle(&mut spokes);
        let mut labels = (b'B'..=b'Y').array_combinations::<2>().collect_vec();
        rng.shuffle(&mut labels);
        let mut outer_labels = labels[..portals].to_vec();
        rng.shuffle(&mut outer_labels);

        let mut rooms = Vec::new();
        for (&(foot, way), label) in spokes.iter().zip(&labels[..portals]) {
            for distance in self.inner..self.outer {
                self.tiles[foot + way * distance] = b'.';
            }
            rooms.extend(
                (self.inner + 1..self.outer).step_by(2).map(|distance| foot + way * distance),
            );
            self.open(foot + way * self.inner, way.reverse(), *label);
        }
        self.dig(rng, rooms, portals / 3 + 2);
        outer_labels.extend([*b"AA", *b"ZZ"]);
        for (&(foot, way), label) in spokes.iter().zip(outer_labels) {
            self.open(foot + way * self.outer, way, label);
        }
        self.tiles.rows().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }

    /// Grows passages from the spokes' rooms into all the rest, and then knocks through a few walls.
    fn dig(&mut self, rng: &mut Rng, mut growing: Vec<Point>, breaches: usize) {
        let mut walls = Vec::new();
        while !growing.is_empty() {
            let room = growing.swap_remove(rng.range(0..growing.len()));
            let mut ways = Direction::ALL;
            rng.shuffle(&mut ways);
            if let Some(way) = ways.into_iter().find(|&way| self.tiles[room + way * 2] == b'#') {
                self.tiles[room + way] = b'.';
                self.tiles[room + way * 2] = b'.';
                growing.extend([room, room + way * 2]);
            } else if self.tiles[room + ways[0]] == b'#' && self.tiles[room + ways[0] * 2] == b'.' {
                walls.push(room + ways[0]);
            }
        }
        rng.shuffle(&mut walls);
        for &wall in walls.iter().take(2 * breaches) {
            self.tiles[wall] = b'.';
        }
    }

    fn open(&mut self, at: Point, outward: Direction, label: [u8; 2]) {
        let near = at + outward;
        let far = near + outward;
        self.tiles[at] = b'.';
        self.tiles[near.min(far)] = label[0];
        self.tiles[near.max(far)] = label[1];
    }
}

unusual_inputs!(
    20,
    [
        Unusual::new("  ###\nAA...ZZ\n  ###").gives(1, 2).gives(2, 2),
        // Both ends of the portal are on the outside, so it is a wall on the top level.
        Unusual::new("  ###\nAA...BC\n  ###\nBC...ZZ\n  ###").gives(1, 5).refused(2, "no way"),
        Unusual::new("  ###\nAA...BC\n  ###\nCB...ZZ\n  ###").refused(1, "two are due"),
    ]
);
