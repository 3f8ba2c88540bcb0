//! Robots that are placed in a picture, and then run backward.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

const REAL_COUNT: usize = 500;
const ROOM: Point = Point::new(101, 103);
const FRAME: Bounds<Point> = Bounds { min: Point::ORIGIN, max: Point::new(30, 32) };

/// A framed tree among strays. The tree alone takes over 300 robots.
#[generator(14, seed = 1)]
fn robots(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(REAL_COUNT, scale, 0).min(5000);
    loop {
        let corner = Point::new(rng.range(0..=70), rng.range(0..=70));
        let mut places =
            FRAME.points().filter(|&at| is_drawn(at)).map(|at| corner + at).collect_vec();
        while places.len() < count {
            let stray = Point::new(rng.range(0..ROOM.x), rng.range(0..ROOM.y));
            if !places.contains(&stray) {
                places.push(stray);
            }
        }
        rng.shuffle(&mut places);

        let second = rng.range(1000..ROOM.x * ROOM.y);
        let mut speed = || rng.range(1..=99) * rng.pick(&[-1, 1]);
        let velocities = places.iter().map(|_| Point::new(speed(), speed())).collect_vec();
        if count != REAL_COUNT || stands_out(&places, &velocities) {
            let lines = places.into_iter().zip(velocities);
            return lines.map(|(place, velocity)| robot(place, second, velocity, ROOM)).collect();
        }
    }
}

/// Whether the robots are in these places at the only second when no two share a tile, and at the one with the lowest
/// safety factor. People find real trees by either sign.
fn stands_out(places: &[Point], velocities: &[Point]) -> bool {
    let after = |seconds: i64| {
        places
            .iter()
            .zip(velocities)
            .map(move |(&at, &velocity)| (at + velocity * seconds).wrap(ROOM))
    };
    let safety_factor = |seconds: i64| {
        let mut quadrants = [0; 4];
        let middle = ROOM / 2;
        for at in after(seconds).filter(|at| at.x != middle.x && at.y != middle.y) {
            quadrants[2 * usize::from(at.y > middle.y) + usize::from(at.x > middle.x)] += 1;
        }
        quadrants.iter().product::<u64>()
    };
    // The factor is low only while the robots are bunched along one axis.
    let period = ROOM.x * ROOM.y;
    let mut bunched = (1..period).filter(|seconds| seconds % ROOM.x == 0 || seconds % ROOM.y == 0);
    let lowest = safety_factor(0);
    lowest < safety_factor(1) / 2
        && bunched.all(|seconds| safety_factor(seconds) > lowest)
        && !(1..period).any(|seconds| after(seconds).all_unique())
}

/// The frame, three tiers of seven rows that each start wider than the last, and a trunk.
fn is_drawn(Point { x, y }: Point) -> bool {
    if x == 0 || y == 0 || x == FRAME.max.x || y == FRAME.max.y {
        return true;
    }
    let from_middle = (x - FRAME.max.x / 2).abs();
    match y {
        4..25 => {
            let tier = (y - 4) / 7;
            let row_in_tier = (y - 4) % 7;
            from_middle <= 2 * tier + row_in_tier
        }
        25..29 => from_middle <= 1,
        _ => false,
    }
}

/// The line of a robot that is at this place at this second.
fn robot(place: Point, second: i64, velocity: Point, room: Point) -> String {
    let start = (place - velocity * second).wrap(room);
    format!("p={start} v={velocity}\n")
}

/// Robots that come from all sides to these places.
fn gather(places: impl Iterator<Item = Point>, second: i64, room: Point) -> String {
    let velocities = (0..).map(|index| Point::new(index * index % 89, index * 7 % 97));
    places.zip(velocities).map(|(place, velocity)| robot(place, second, velocity, room)).collect()
}

fn square(side: i64) -> impl Iterator<Item = Point> {
    (0..side * side).map(move |index| Point::new(index % side, index / side))
}

/// Many robots that meet on one tile, which is tighter than any picture.
fn huddle(second: i64, room: Point) -> String {
    gather(std::iter::repeat_n(Point::new(50, 50), 200), second, room)
}

fn late_picture_in_a_large_room() -> Unusual {
    let room = Point::new(1301, 1303);
    let robots = gather(square(7), 1_600_000, room) + &huddle(5, room);
    Unusual::new(robots).with("width", room.x).with("height", room.y).gives(2, 1_600_000)
}

/// Nobody moves, so all seconds show one and the same picture.
fn standing_picture() -> String {
    square(15).map(|place| robot(place, 0, Point::ORIGIN, ROOM)).collect()
}

unusual_inputs!(
    14,
    [
        Unusual::new(gather(square(7), 3, ROOM) + &huddle(5, ROOM)).gives(2, 3),
        Unusual::new(gather(square(15), 700, ROOM) + &gather(square(7), 20, ROOM))
            .refused(2, "after 20 seconds, and another after 700"),
        Unusual::new(standing_picture()).gives(2, 0),
        late_picture_in_a_large_room(),
        Unusual::new("p=1,1 v=2,3").gives(1, 0).refused(2, "at least 200 robots"),
        Unusual::new("p=1,1 v=2,3\n".repeat(200)).refused(2, "never form a picture"),
        Unusual::new("p=101,0 v=1,1").refused(1, "outside the room"),
    ]
);
