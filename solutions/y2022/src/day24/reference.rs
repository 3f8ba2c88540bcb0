//! Blizzard Basin, by breadth-first search over the place, the minute of the period and the trips made.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use num_integer::lcm;
use rustc_hash::FxHashSet;

const BLIZZARDS: [(u8, Direction); 4] = [
    (b'^', Direction::Up),
    (b'>', Direction::Right),
    (b'v', Direction::Down),
    (b'<', Direction::Left),
];

/// Walks the three trips first, and then places only blizzards that miss the walker.
#[generator(24, seed = 1)]
fn valley(rng: &mut Rng, scale: f64) -> String {
    let area = scaled(3000, scale, 6);
    let (height, density) = ((area * 5 / 24).isqrt(), 0.9);
    let width = area / height;
    let mut allowed = Grid::new(width, height, [true; 4]);
    let doors = [Point::ORIGIN, Point::new(width as i64 - 1, height as i64 - 1)];

    let (size, mut minute) = (allowed.size(), 0);
    for (mut at, goal) in [(doors[0], doors[1]), (doors[1], doors[0]), (doors[0], doors[1])] {
        minute += rng.range(2..100);
        loop {
            for (kind, (_, way)) in BLIZZARDS.into_iter().enumerate() {
                allowed[(at - way * minute).wrap(size)][kind] = false;
            }
            minute += 1;
            if at == goal {
                break;
            }
            let next = at + *rng.pick(&Direction::ALL);
            if next.taxicab(goal) < at.taxicab(goal) {
                at = next;
            }
        }
    }

    let map = Grid::from_fn(width + 2, height + 2, |at| {
        let at = at - Point::new(1, 1);
        let is_gate = at == doors[0] + Direction::Up || at == doors[1] + Direction::Down;
        let Some(allowed) = allowed.get(at) else { return if is_gate { b'.' } else { b'#' } };
        // As in real inputs, none blows toward a gate.
        let faces_gate =
            |kind: usize| kind.is_multiple_of(2) && doors.iter().any(|door| door.x == at.x);
        let kinds: Vec<_> = (0..4).filter(|&kind| allowed[kind] && !faces_gate(kind)).collect();
        if !kinds.is_empty() && rng.chance(density) { BLIZZARDS[*rng.pick(&kinds)].0 } else { b'.' }
    });
    map.to_string()
}

#[day(24, part = 1, variant = "plain", with(trips = 1))]
#[day(24, part = 2, variant = "plain", with(trips = 3))]
fn fewest_minutes(text: &str, trips: usize) -> Result<i64> {
    let map: Grid<u8> = parse!(text, grid)?;
    ensure!(map.width() > 2 && map.height() > 2, "there is no ground between the walls");
    let (width, height, corner) = (map.width() - 2, map.height() - 2, Point::new(1, 1));
    let entrance = map.find(b'.').ok_or("there is no entrance")?;
    let exit = map.find_all(b'.').last().ok_or("there is no exit")?;
    let is_safe = |at: Point, minute: i64| {
        let hits = |(symbol, way): (u8, Direction)| {
            map[(at - corner - way * minute).wrap(map.size() - corner * 2) + corner] == symbol
        };
        at == entrance
            || at == exit
            || map.get(at).is_some_and(|&tile| tile != b'#') && !BLIZZARDS.into_iter().any(hits)
    };

    let period = lcm(width, height) as i64;
    let (mut frontier, mut seen, mut minute) = (vec![(entrance, 0)], FxHashSet::default(), 0);
    while !frontier.iter().any(|&(_, made)| made == trips) {
        ensure!(!frontier.is_empty(), "there is no path");
        minute += 1;
        for (from, made) in std::mem::take(&mut frontier) {
            for at in from.neighbours().into_iter().chain([from]).filter(|&at| is_safe(at, minute))
            {
                let made = made + usize::from(at == [exit, entrance][made % 2]);
                if seen.insert((at, made, minute % period)) {
                    frontier.push((at, made));
                }
            }
        }
    }
    Ok(minute)
}

fn unfit(map: &str, words: &str) -> Unusual {
    Unusual::new(map).refused(1, words).refused(2, words)
}

unusual_inputs!(
    24,
    [
        unfit("#.###\n#...#\n#>>>#\n###.#", "no path"),
        // Blizzards that fill the row sweep the walker to the right, and never back.
        Unusual::new("#.####\n#>>>.#\n####.#").gives(1, 5).refused(2, "no path"),
        unfit("#.#\n#.#", "no ground"),
        unfit("#..#\n#..#\n##.#", "exactly one gate"),
        unfit("#.##\n#.##\n##.#", ":2:3"),
        unfit("#.##\n...#\n##.#", ":2:1"),
        unfit("#.##\n#.#\n##.#", ":2:"),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:1").slow(),
    ]
);
