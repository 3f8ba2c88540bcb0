//! Restroom Redoubt: robots move in straight lines through a room whose edges wrap round. Part 1
//! multiplies the numbers of robots in the four quadrants after 100 seconds. Part 2 asks when they
//! first draw a Christmas tree.
//!
//! The puzzle does not say what the tree looks like. Real ones are filled in, so we know a picture
//! by a solid square of 7 by 7 robots, which chance does not make.
//!
//! The two axes are independent: the robots' columns repeat every `width` seconds, and their rows
//! every `height`. A solid square needs 7 columns side by side with at least 7 robots in each, and
//! likewise 7 rows. That is rare, and each axis can be searched for it alone. Say that it happens
//!
//! ```text
//!     to the columns at     12, 113, 214, 315...      every 101 seconds
//!     to the rows at         6, 109, 212, 315...      every 103 seconds
//! ```
//!
//! Then only second 315, which the Chinese remainder theorem finds, is worth a look. So we search
//! 101 + 103 seconds in place of 101 * 103, and yet miss no picture.
//!
//! If two seconds show a picture before the whole dance repeats, there is no telling which is the
//! tree, and that is an error.

mod inputs;
mod plain;
mod show;

use aoc_core::{chinese_remainder, limit, prelude::*};
use num_integer::gcd;

const SECONDS_TO_PREDICT: i64 = 100;
/// The side of a square that a tree fills, and that chance does not.
const SOLID: usize = 7;
const FEWEST_FOR_A_TREE: usize = 200;

const LONGEST_SIDE: i64 = 5000;
const MOST_PLACES: usize = 50_000_000;

#[derive(Clone, Copy)]
struct Robot {
    start: Point,
    velocity: Point,
}

#[input]
fn robots(text: &str) -> Result<Vec<Robot>> {
    parse!(text, lines("p={start} v={velocity}" => Robot { start, velocity }))
}

#[day(14, part = 1, answer = 225478890, with(width = 101, height = 103))]
#[example(answer = 24, with(width = 9, height = 5))]
fn safety_factor(robots: &[Robot], width: i64, height: i64) -> Result<u128> {
    let room = room(robots, width, height)?;
    let mut quadrants = [0; 4];
    for place in places(robots, room, SECONDS_TO_PREDICT) {
        // Doubling both keeps this exact where the room's centre falls between two tiles.
        let from_centre = place * 2 - (room - Point::new(1, 1));
        match (from_centre.x.signum(), from_centre.y.signum()) {
            (-1, -1) => quadrants[0] += 1,
            (1, -1) => quadrants[1] += 1,
            (-1, 1) => quadrants[2] += 1,
            (1, 1) => quadrants[3] += 1,
            _ => {} // A robot on a middle line is in no quadrant.
        }
    }
    Ok(quadrants.iter().product())
}

#[day(14, part = 2, answer = 9137, with(width = 101, height = 103))]
#[example(file = "tree", answer = 777, with(width = 41, height = 43))]
fn easter_egg(robots: &[Robot], width: i64, height: i64) -> Result<i64> {
    let room = room(robots, width, height)?;
    ensure!(robots.len() >= FEWEST_FOR_A_TREE, "a tree takes at least {FEWEST_FOR_A_TREE} robots");
    limit(width.max(height), LONGEST_SIDE, "tiles to a side")?;

    let mut floor = Grid::of_size(room, false);
    let mut found: Option<i64> = None;
    for second in promising_seconds(robots, room)? {
        let places: Vec<Point> = places(robots, room, second).collect();
        if has_solid_square(&places, &mut floor) {
            if let Some(earlier) = found {
                bail!(
                    "the robots form a picture after {earlier} seconds, and another after {second}"
                );
            }
            found = Some(second);
        }
    }
    Ok(found.ok_or("the robots never form a picture: they fill no square of 7 by 7 tiles")?)
}

/// The size of the room, if all the robots start in it.
fn room(robots: &[Robot], width: i64, height: i64) -> Result<Point> {
    for Robot { start, .. } in robots {
        let is_inside = (0..width).contains(&start.x) && (0..height).contains(&start.y);
        ensure!(is_inside, "the robot at {start} is outside the room of {width} by {height}");
    }
    Ok(Point::new(width, height))
}

fn places(robots: &[Robot], room: Point, second: i64) -> impl Iterator<Item = Point> {
    robots.iter().map(move |robot| (robot.start + robot.velocity * second).wrap(room))
}

/// The seconds, in order, at which both the columns and the rows could hold a solid square.
fn promising_seconds(robots: &[Robot], room: Point) -> Result<Vec<i64>> {
    let limit_seconds =
        |seconds: usize| limit(seconds * robots.len(), MOST_PLACES, "places of robots to look at");
    limit_seconds((room.x + room.y) as usize)?;
    let columns = search_axis(robots, room, |point| point.x);
    let rows = search_axis(robots, room, |point| point.y);
    limit_seconds(columns.crowded_at.len() * rows.crowded_at.len())?;

    let mut seconds = Vec::new();
    for &for_columns in &columns.crowded_at {
        for &for_rows in &rows.crowded_at {
            // If the periods share a factor, the two may never coincide.
            let both = [(for_columns, columns.period), (for_rows, rows.period)];
            seconds.extend(chinese_remainder(both)?);
        }
    }
    seconds.sort_unstable();
    Ok(seconds)
}

/// What the robots do along one axis.
struct Axis {
    /// After so many seconds, each is back where it started.
    period: i64,
    /// The seconds of the first period at which they are crowded enough for a solid square.
    crowded_at: Vec<i64>,
}

fn search_axis(robots: &[Robot], room: Point, along: fn(Point) -> i64) -> Axis {
    let size = along(room);
    let mut places: Vec<i64> = robots.iter().map(|robot| along(robot.start)).collect();
    let speeds: Vec<i64> = robots.iter().map(|robot| along(robot.velocity.wrap(room))).collect();
    // The period is the size, unless that shares a factor with all the speeds.
    let shared_factor = speeds.iter().fold(size, |factor, &speed| gcd(factor, speed));
    let period = size / shared_factor;

    let mut crowded_at = Vec::new();
    for second in 0..period {
        let mut robots_on_line = vec![0; size as usize];
        for (place, speed) in places.iter_mut().zip(&speeds) {
            robots_on_line[*place as usize] += 1;
            let next = *place + speed;
            *place = if next < size { next } else { next - size };
        }
        let is_crowded = |lines: &[usize]| lines.iter().all(|&count| count >= SOLID);
        if robots_on_line.windows(SOLID).any(is_crowded) {
            crowded_at.push(second);
        }
    }
    Axis { period, crowded_at }
}

/// `floor` is room to work in. It is clear before and after, as that is quicker than a new one.
fn has_solid_square(places: &[Point], floor: &mut Grid<bool>) -> bool {
    for &place in places {
        floor[place] = true;
    }
    let side = SOLID as i64;
    let is_taken = |place: Point| floor.get(place) == Some(&true);
    let is_top_left =
        |&corner: &Point| (0..side).all(|y| (0..side).all(|x| is_taken(corner + Point::new(x, y))));
    let is_found = places.iter().any(is_top_left);
    for &place in places {
        floor[place] = false;
    }
    is_found
}
