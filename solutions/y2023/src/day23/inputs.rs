//! A square of junctions, six to a side in a real map, joined by winding corridors that slope down
//! and to the right. The work is exponential in the junctions, so a larger map only has longer
//! corridors.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

#[generator(23, seed = 1)]
fn map(rng: &mut Rng, scale: f64) -> String {
    // As in a maze, a room is a tile whose coordinates are both odd.
    let rooms = scaled(70, scale.sqrt(), 2) as i64;
    let side = 2 * rooms + 1;
    let count = (rooms / 3).clamp(2, 6).min((rooms + 12) / 7);
    // The rows, and also the columns, on which the junctions lie.
    let lines = (0..count).map(|line| 1 + 2 * ((2 * line + 1) * rooms / (2 * count))).collect_vec();

    let mut map = straight_corridors(side, &lines);
    for (&x, &y) in iproduct!(&lines, &lines) {
        add_slopes(&mut map, Point::new(x, y));
    }
    for _ in 0..4 * rooms * rooms {
        let room = Point::new(1 + 2 * rng.range(0..rooms), 1 + 2 * rng.range(0..rooms));
        try_bend(&mut map, room, *rng.pick(&Direction::ALL));
    }
    // A small map has a few more openings, of any kind.
    for _ in 0..rng.range(0..=(70 / side).min(side)) {
        let at = Point::new(rng.range(1..side - 1), rng.range(1..side - 1));
        if map[at] == '#' {
            map[at] = *rng.pick(&['.', '.', '.', '^', 'v', '<', '>']);
        }
    }
    format!("{map}\n")
}

fn straight_corridors(side: i64, lines: &[i64]) -> Grid<char> {
    let mut map = Grid::of_size(Point::new(side, side), '#');
    let mut dig = |from: (i64, i64), to: (i64, i64)| {
        let corridor = Bounds { min: Point::from(from), max: Point::from(to) };
        for at in corridor.points() {
            map[at] = '.';
        }
    };
    let first = lines[0];
    let last = lines[lines.len() - 1];
    for &line in lines {
        dig((first, line), (last, line));
        dig((line, first), (line, last));
    }
    // The way in, and the way out.
    dig((1, 0), (1, first));
    dig((1, first), (first, first));
    dig((last, last), (side - 2, last));
    dig((side - 2, last), (side - 2, side - 1));
    map
}

fn add_slopes(map: &mut Grid<char>, junction: Point) {
    let exits = map.neighbours(junction).filter(|&at| map[at] != '#').collect_vec();
    if exits.len() <= 2 {
        return;
    }
    let inner_rows = 1..map.size().y - 1;
    for exit in exits.into_iter().filter(|exit| inner_rows.contains(&exit.y)) {
        map[exit] = if exit.x == junction.x { 'v' } else { '>' };
    }
}

/// Bends three tiles of a corridor aside, if there is room.
fn try_bend(map: &mut Grid<char>, room: Point, way: Direction) {
    let tile = |forward: i64, aside: i64| room + way * forward + way.turn_left() * aside;
    let is_straight = (0..3).all(|forward| map.get(tile(forward, 0)) == Some(&'.'));
    let has_room = (0..3).all(|forward| map.get(tile(forward, 2)) == Some(&'#'));
    if is_straight && has_room {
        map[tile(1, 0)] = '#';
        for (forward, aside) in [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)] {
            map[tile(forward, aside)] = '.';
        }
    }
}

/// A square of open ground, with the start and the goal at opposite corners.
fn open_room(side: usize) -> String {
    let wall = "#".repeat(side);
    let rows = format!("#{}#\n", ".".repeat(side)).repeat(side);
    format!("#.{wall}\n{rows}{wall}.#")
}

unusual_inputs!(
    23,
    [
        Unusual::new("#.#\n#.#").gives(1, 1).gives(2, 1),
        Unusual::new("#.#\n#^#\n#.#").refused(1, "slopes").gives(2, 2),
        // A slope that is entered from the side.
        Unusual::new("#.###\n#>..#\n#.#.#\n#...#\n#.###").gives(1, 8).gives(2, 8),
        // A hike can visit every tile.
        Unusual::new(open_room(7)).gives(1, 50).gives(2, 50),
        // Each of the two methods meets its limit.
        Unusual::new(open_room(13)).refused(2, "ways for a hike").slow(),
        Unusual::new(open_room(21)).refused(2, "visits to junctions").slow(),
        Unusual::new("#.#\n###\n#.#").refused(2, "no trail"),
        Unusual::new("#..#\n#.##").refused(1, "one open tile"),
    ]
);
