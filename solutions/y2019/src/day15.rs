//! Oxygen System: steer a droid through an unknown area. How far is the oxygen system, and how long does its oxygen
//! take to fill everything?
//!
//! The droid maps the area depth first: it tries a side that it does not know yet, and steps back when there is none.
//! Both answers then come from one breadth-first search out of the oxygen system, so loops and rooms do no harm.

use aoc_common::intcode::{self, Machine};
use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};
use rustc_hash::FxHashMap;

mod inputs;
mod show;

const MOST_TILES: usize = 500_000;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Wall,
    Floor,
    Oxygen,
}

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

/// Tries a step, and says what is there.
fn step(droid: &mut Machine, way: Direction) -> Result<Tile> {
    droid.send(match way {
        Direction::Up => 1,
        Direction::Down => 2,
        Direction::Left => 3,
        Direction::Right => 4,
    });
    match droid.output()? {
        0 => Ok(Tile::Wall),
        1 => Ok(Tile::Floor),
        2 => Ok(Tile::Oxygen),
        status => bail!("the droid reports {status}, which is no status"),
    }
}

fn explore(program: &[i64]) -> Result<FxHashMap<Point, Tile>> {
    let mut droid = Machine::new(program);
    let mut at = Point::ORIGIN;
    let mut map = FxHashMap::default();
    map.insert(at, Tile::Floor);
    let mut trail = Vec::new();
    loop {
        if let Some(way) = Direction::ALL.into_iter().find(|&way| !map.contains_key(&(at + way))) {
            let tile = step(&mut droid, way)?;
            map.insert(at + way, tile);
            limit(map.len(), MOST_TILES, "tiles")?;
            if tile != Tile::Wall {
                at += way;
                trail.push(way);
            }
        } else if let Some(way) = trail.pop() {
            let tile = step(&mut droid, way.reverse())?;
            ensure!(tile != Tile::Wall, "the droid cannot go back the way that it came");
            at += way.reverse();
            // Only now can it turn out that the droid started on the oxygen system.
            map.insert(at, tile);
        } else {
            return Ok(map);
        }
    }
}

/// Each open tile with the minute in which the oxygen gets there, in that order.
fn spread(map: &FxHashMap<Point, Tile>) -> Result<Vec<(Point, u64)>> {
    let systems: Vec<Point> =
        map.iter().filter(|&(_, &tile)| tile == Tile::Oxygen).map(|(&at, _)| at).collect();
    ensure!(
        systems.len() == 1,
        "the droid finds {} oxygen systems, where one is due",
        systems.len()
    );
    let open_sides =
        |at: &Point| at.neighbours().into_iter().filter(|side| map[side] != Tile::Wall);
    Ok(breadth_first(systems, open_sides).collect())
}

#[day(15, answer = (104, 534))]
#[example(answer = (6, 6))]
fn distance_and_minutes(program: &[i64]) -> Result<(u64, u64)> {
    let mut distance = 0;
    let mut minutes = 0;
    for (at, minute) in spread(&explore(program)?)? {
        if at == Point::ORIGIN {
            distance = minute;
        }
        minutes = minute;
    }
    Ok((distance, minutes))
}
