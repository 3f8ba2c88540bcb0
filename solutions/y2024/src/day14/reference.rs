//! Restroom Redoubt: move the robots second by second, and look for a long row of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use super::Robot;

const ROOM: Point = Point::new(101, 103);

/// A framed tree among strays, run backward. The tree alone takes over 300 robots.
#[generator(14, seed = 1)]
fn robots(rng: &mut Rng, scale: f64) -> String {
    let corner = Point::new(rng.range(0..=70), rng.range(0..=70));
    let is_drawn = |&Point { x, y }: &Point| {
        let is_tree = (4..25).contains(&y) && (x - 15).abs() <= (y - 4) % 7 + (y - 4) / 7 * 2;
        x % 30 == 0 || y % 32 == 0 || is_tree || (x - 15).abs() <= 1 && (25..29).contains(&y)
    };
    let frame = Bounds { min: Point::ORIGIN, max: Point::new(30, 32) };
    let tree = frame.points().filter(is_drawn).map(|at| corner + at).collect_vec();
    let stray = |_| Point::new(rng.range(0..ROOM.x), rng.range(0..ROOM.y));
    let strays = (tree.len()..scaled(500, scale, 0)).map(stray);
    let mut places = tree.into_iter().chain(strays).unique().collect_vec();
    rng.shuffle(&mut places);

    let second = rng.range(1000..ROOM.x * ROOM.y);
    let robot = |at: Point| {
        let velocity = Point::new(rng.range(-99..=99), rng.range(-99..=99));
        format!("p={} v={velocity}\n", (at - velocity * second).wrap(ROOM))
    };
    places.into_iter().map(robot).collect()
}

#[day(14, part = 2, variant = "plain", input = super, with(width = 101, height = 103))]
fn easter_egg(mut robots: Vec<Robot>, width: i64, height: i64) -> Result<i64> {
    limit(width * height, 100_000, "tiles")?;
    for second in 0..width * height {
        let mut floor = Grid::new(width as usize, height as usize, false);
        for (at, velocity) in &mut robots {
            *floor.get_mut(*at).ok_or("a robot is outside the room")? = true;
            *at = (*at + *velocity).wrap(Point::new(width, height));
        }
        if floor.rows().flat_map(|row| row.split(|&taken| !taken)).any(|run| run.len() > 25) {
            return Ok(second);
        }
    }
    bail!("the robots never form a picture")
}

/// A square that forms after 3 seconds, among many robots that meet on one tile after 5.
fn decoy() -> String {
    let robot = |at: Point, second: i64, index: i64| {
        let velocity = Point::new(index * index % 89, index * 7 % 97);
        format!("p={} v={velocity}\n", (at - velocity * second).wrap(ROOM))
    };
    let square = (0..49).map(|index| robot(Point::new(index % 7, index / 7), 3, index));
    square.chain((0..200).map(|index| robot(Point::new(50, 50), 5, index))).collect()
}

unusual_inputs!(
    14,
    [
        Unusual::new(decoy()).gives(2, 3),
        Unusual::new("p=1,1 v=2,3").gives(1, 0).refused(2, "at least 200 robots"),
        Unusual::new("p=1,1 v=2,3\n".repeat(200)).refused(2, "never form a picture").slow(),
        Unusual::new("p=101,0 v=1,1").refused(1, "outside the room"),
    ]
);
