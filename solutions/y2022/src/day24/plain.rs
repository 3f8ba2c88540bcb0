//! Blizzard Basin, by breadth-first search over the place, the minute of the period and the trips made.

use aoc_core::prelude::*;
use num_integer::lcm;
use rustc_hash::FxHashSet;

pub const BLIZZARDS: [(u8, Direction); 4] = [
    (b'^', Direction::Up),
    (b'>', Direction::Right),
    (b'v', Direction::Down),
    (b'<', Direction::Left),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Expedition {
    at: Point,
    trips_made: usize,
}

#[day(24, part = 1, variant = "plain", with(trips = 1))]
#[day(24, part = 2, variant = "plain", with(trips = 3))]
fn fewest_minutes(text: &str, trips: usize) -> Result<i64> {
    let map: Grid<u8> = parse!(text, grid)?;
    ensure!(map.width() > 2 && map.height() > 2, "there is no ground between the walls");
    let corner = Point::new(1, 1);
    let ground = map.size() - corner * 2;
    let entrance = map.find(b'.').ok_or("there is no entrance")?;
    let exit = map.find_all(b'.').last().ok_or("there is no exit")?;
    let is_safe = |at: Point, minute: i64| {
        // Look at the tile where such a blizzard would have started.
        let hits = |(symbol, way): (u8, Direction)| {
            map[(at - corner - way * minute).wrap(ground) + corner] == symbol
        };
        let is_gate = at == entrance || at == exit;
        let is_open = map.get(at).is_some_and(|&tile| tile != b'#');
        is_gate || (is_open && !BLIZZARDS.into_iter().any(hits))
    };

    let period = lcm(ground.x, ground.y);
    let mut frontier = vec![Expedition { at: entrance, trips_made: 0 }];
    let mut seen = FxHashSet::default();
    let mut minute = 0;
    while !frontier.iter().any(|expedition| expedition.trips_made == trips) {
        ensure!(!frontier.is_empty(), "there is no path");
        minute += 1;
        for before in std::mem::take(&mut frontier) {
            let goal = if before.trips_made % 2 == 0 { exit } else { entrance };
            let choices = before.at.neighbours().into_iter().chain([before.at]);
            for at in choices.filter(|&at| is_safe(at, minute)) {
                let mut next = Expedition { at, ..before };
                if at == goal {
                    next.trips_made += 1;
                }
                if seen.insert((next, minute % period)) {
                    frontier.push(next);
                }
            }
        }
    }
    Ok(minute)
}
