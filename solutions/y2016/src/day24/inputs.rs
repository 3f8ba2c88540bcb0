use aoc_common::perfect_maze;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A maze with many loops. As in real inputs, the digits are at odd coordinates.
#[generator(24, seed = 1)]
fn ducts(rng: &mut Rng, scale: f64) -> String {
    let across = scaled(90, scale.sqrt(), 3);
    let down = scaled(21, scale.sqrt(), 2);
    let mut map = perfect_maze(rng, across, down);
    let inside = map.bounds().grow(-1);
    let mut rooms = Vec::new();
    for at in inside.points() {
        let is_between_rooms = (at.x + at.y) % 2 == 1;
        if is_between_rooms && rng.chance(0.3) {
            map[at] = b'.';
        } else if at.x % 2 == 1 && at.y % 2 == 1 {
            rooms.push(at);
        }
    }
    rng.shuffle(&mut rooms);
    let digits = if scale < 0.5 { rng.range(2..=8) } else { 8 };
    for (digit, room) in (b'0'..b'0' + digits).zip(rooms) {
        map[room] = digit;
    }
    map.to_string()
}

unusual_inputs!(
    24,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("9876501234").gives(1, 13).gives(2, 18),
        Unusual::new("0.7").gives(1, 2).gives(2, 4),
        Unusual::new("0#1").refused(1, "shut 1 off"),
        Unusual::new("0.1.1").refused(1, "exactly one '1'"),
        Unusual::new("1.2").refused(1, "exactly one '0'"),
    ]
);
