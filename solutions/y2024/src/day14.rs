//! Restroom Redoubt: columns repeat every `width` seconds and rows every `height`. The picture is
//! where the robots bunch up, so find the tightest moment of each axis, and when the two coincide.
//!
//! A picture is known by a solid square of robots. If that moment has none, every second is tried.

mod reference;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use num_integer::lcm;

/// The side of a square that a tree fills, and that chance does not.
const SOLID: i64 = 7;
const FEWEST_FOR_A_TREE: usize = 200;

/// A position and a velocity.
type Robot = (Point, Point);

#[input]
fn robots(text: &str) -> Result<Vec<Robot>> {
    parse!(text, lines("p={} v={}"))
}

#[day(14, part = 1, answer = 101674818, with(width = 101, height = 103))]
#[example(answer = 24, with(width = 9, height = 5))]
fn safety_factor(robots: &[Robot], width: i64, height: i64) -> Result<u128> {
    let mut quadrants = [0; 4];
    for at in places(robots, room(robots, width, height)?, 100) {
        let (right, down) = (2 * at.x + 1 - width, 2 * at.y + 1 - height);
        if right != 0 && down != 0 {
            quadrants[usize::from(right > 0) + 2 * usize::from(down > 0)] += 1;
        }
    }
    Ok(quadrants.iter().product())
}

#[day(14, part = 2, answer = 8786, with(width = 101, height = 103))]
#[example(file = "tree", answer = 777, with(width = 41, height = 43))]
fn easter_egg(robots: &[Robot], width: i64, height: i64) -> Result<i64> {
    let room = room(robots, width, height)?;
    ensure!(robots.len() >= FEWEST_FOR_A_TREE, "a tree takes at least {FEWEST_FOR_A_TREE} robots");
    limit(width * height * robots.len() as i64, 1_000_000_000, "tiles times robots")?;
    let narrowest = tightest(robots.iter().map(|(at, velocity)| (at.x, velocity.x)), width);
    let flattest = tightest(robots.iter().map(|(at, velocity)| (at.y, velocity.y)), height);
    let likely = (0..height).map(|laps| narrowest + laps * width).find(|t| t % height == flattest);

    let mut last_taken = Grid::new(width as usize, height as usize, -1);
    let square = Bounds { min: Point::ORIGIN, max: Point::new(SOLID - 1, SOLID - 1) };
    let shows_picture = |&second: &i64| {
        places(robots, room, second).for_each(|at| last_taken[at] = second);
        let is_solid =
            |corner| square.points().all(|at| last_taken.get(corner + at) == Some(&second));
        places(robots, room, second).any(is_solid)
    };
    let second = likely.into_iter().chain(0..lcm(width, height)).find(shows_picture);
    Ok(second.ok_or("the robots never form a picture: they fill no square of 7 by 7 tiles")?)
}

fn room(robots: &[Robot], width: i64, height: i64) -> Result<Point> {
    for (at, _) in robots {
        let is_inside = (0..width).contains(&at.x) && (0..height).contains(&at.y);
        ensure!(is_inside, "the robot at {at} is outside the room of {width} by {height}");
    }
    Ok(Point::new(width, height))
}

fn places(robots: &[Robot], room: Point, second: i64) -> impl Iterator<Item = Point> {
    robots.iter().map(move |&(start, velocity)| (start + velocity * second).wrap(room))
}

/// The first second at which the robots' places along one axis have the least variance.
fn tightest(robots: impl Iterator<Item = (i64, i64)>, size: i64) -> i64 {
    let mut robots: Vec<_> = robots.map(|(at, speed)| (at, speed.rem_euclid(size))).collect();
    let spread = |_: &i64| {
        let (mut sum, mut squares) = (0, 0);
        for (at, speed) in &mut robots {
            (sum, squares) = (sum + *at, squares + *at * *at);
            *at += *speed;
            *at -= if *at >= size { size } else { 0 };
        }
        squares * robots.len() as i64 - sum * sum
    };
    (0..size).min_by_key(spread).unwrap_or(0)
}
