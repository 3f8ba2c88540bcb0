//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::fewest_steps;

#[generator(12, seed = 1)]
fn heightmap(rng: &mut Rng, scale: f64) -> String {
    let height = scaled(41 * 41, scale, 1).isqrt();
    loop {
        // A spiral ramp with 26 levels needs some room.
        let map = if height < 13 {
            rough_ground(rng, 3 * height * height)
        } else {
            mountain(rng, height as i64)
        };
        if fewest_steps(&map, b"S").is_some() {
            return format!("{map}\n");
        }
    }
}

/// A slope that winds to and fro, changed at random wherever that leaves a way up.
fn rough_ground(rng: &mut Rng, area: usize) -> Grid<u8> {
    let width = rng.range(1..=12);
    let mut map = Grid::new(width, rng.range(26..=26 + area).div_ceil(width), b'a');
    let squares = map.points().sorted_by_key(|p| (p.y, if p.y % 2 == 0 { p.x } else { -p.x }));
    let squares = squares.collect_vec();
    let last = rng.range(25..squares.len());
    for (step, &square) in squares.iter().enumerate() {
        map[square] = b'a' + (25 * step / last).min(25) as u8;
    }
    map[squares[0]] = b'S';
    map[squares[last]] = b'E';
    for _ in 0..squares.len() {
        let square = *rng.pick(&squares);
        let before = std::mem::replace(&mut map[square], rng.range(b'a'..=b'z'));
        if fewest_steps(&map, b"S").is_none() {
            map[square] = before;
        }
    }
    if rng.chance(0.5) { map.transpose() } else { map }
}

/// A plain with hollows, and a ramp that spirals up to the summit.
fn mountain(rng: &mut Rng, height: i64) -> Grid<u8> {
    let width = 3 * height;
    // The distance between two turns of the spiral.
    let pitch = (height / 10).max(2);
    let mut map = Grid::new(width as usize, height as usize, b'c');
    for _ in 0..width * height / 70 {
        let hollow = Point::new(rng.range(0..width), rng.range(0..height));
        blot(rng, &mut map, hollow, 3, b'a');
    }

    let summit = Point::new(width - height * 2 / 3, height / 2);
    let mut ramp = vec![summit];
    let mut way = *rng.pick(&Direction::ALL);
    for length in (2..).map(|leg| leg / 2 * pitch).take_while(|&length| length < height - pitch) {
        let corner = ramp[ramp.len() - 1];
        ramp.extend((1..=length).map(|step| corner + way * step));
        way = way.turn_right();
    }
    // The second coat is the ramp itself, which the ragged edges of the first may have cut.
    for radius in [pitch * 3 / 4, 0] {
        for (step, &square) in ramp.iter().enumerate().rev() {
            blot(rng, &mut map, square, radius, b'z' - (24 * step / ramp.len()) as u8);
        }
    }
    for y in 0..height {
        map[Point::new(0, y)] = b'a';
        map[Point::new(1, y)] = b'b';
    }
    map[Point::new(0, height / 2)] = b'S';
    map[summit] = b'E';
    map
}

/// Gives a ragged disc one elevation.
fn blot(rng: &mut Rng, map: &mut Grid<u8>, centre: Point, radius: i64, elevation: u8) {
    for point in (Bounds { min: centre, max: centre }).grow(radius).points() {
        let is_near = point.squared_distance(centre) <= rng.range(radius..=radius.pow(2));
        if is_near && map.contains(point) {
            map[point] = elevation;
        }
    }
}

unusual_inputs!(
    12,
    [
        Unusual::new("SbdE").refused(1, "no path").refused(2, "no path"),
        Unusual::new("SbSE").refused(1, "exactly one 'S'"),
        Unusual::new("Sbc").refused(1, "exactly one 'E'"),
        Unusual::new("Sb#E").refused(1, ":1:3"),
        Unusual::new("SzabcdefghijklmnopqrstuvwxyE").refused(1, "no path").gives(2, 25),
    ]
);
