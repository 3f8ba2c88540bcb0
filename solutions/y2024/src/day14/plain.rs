//! Move the robots second by second, until a long row of them shows the picture's frame.

use aoc_core::{limit, prelude::*};

use super::Robot;

const LONG_ROW: i64 = 26;
const MOST_TILES: i64 = 100_000;

#[day(14, part = 2, variant = "plain", input = super, with(width = 101, height = 103))]
fn easter_egg(robots: &[Robot], width: i64, height: i64) -> Result<i64> {
    limit(width * height, MOST_TILES, "tiles")?;
    let room = Point::new(width, height);
    let mut places: Vec<Point> = robots.iter().map(|robot| robot.start).collect();
    for second in 0..width * height {
        let mut floor = Grid::of_size(room, false);
        for &place in &places {
            *floor.get_mut(place).ok_or("a robot is outside the room")? = true;
        }
        let starts_long_row = |&place: &Point| {
            (1..LONG_ROW).all(|far| floor.get(place + Direction::Right * far) == Some(&true))
        };
        if places.iter().any(starts_long_row) {
            return Ok(second);
        }
        for (place, robot) in places.iter_mut().zip(robots) {
            *place = (*place + robot.velocity).wrap(room);
        }
    }
    bail!("the robots never form a picture")
}
