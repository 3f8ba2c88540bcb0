//! A Long Walk: try every hike, tile by tile.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// A square of junctions, six to a side in a real map, joined by winding corridors that slope down and to
/// the right. The work is exponential in the junctions, so a larger map only has longer corridors.
#[generator(23, seed = 1)]
fn map(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(70, scale.sqrt(), 2) as i64;
    let (side, count) = (2 * rooms + 1, (rooms / 3).clamp(2, 6).min((rooms + 12) / 7));
    let lines = (0..count).map(|line| 1 + 2 * ((2 * line + 1) * rooms / (2 * count))).collect_vec();
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let mut map = Grid::new(side as usize, side as usize, '#');
    let mut dig = |from: (i64, i64), to: (i64, i64)| {
        Bounds { min: from.into(), max: to.into() }.points().for_each(|at| map[at] = '.');
    };
    for &line in &lines {
        dig((first, line), (last, line));
        dig((line, first), (line, last));
    }
    dig((1, 0), (1, first));
    dig((1, first), (first, first));
    dig((last, last), (side - 2, last));
    dig((side - 2, last), (side - 2, side - 1));

    for at in iproduct!(&lines, &lines).map(|(&x, &y)| Point::new(x, y)) {
        let exits = Direction::ALL.into_iter().filter(|&way| map[at + way] != '#').collect_vec();
        for &way in exits.iter().filter(|_| exits.len() > 2) {
            if (1..side - 1).contains(&(at + way).y) {
                map[at + way] = if way.step().x == 0 { 'v' } else { '>' };
            }
        }
    }
    // Bend a piece of a corridor aside wherever there is room.
    for _ in 0..4 * rooms * rooms {
        let room = Point::new(1 + 2 * rng.range(0..rooms), 1 + 2 * rng.range(0..rooms));
        let way = *rng.pick(&Direction::ALL);
        let (along, aside) = (way.step(), way.turn_left().step());
        let holds = |at: Point, tile| map.get(at) == Some(&tile);
        let is_straight = (0..3).all(|step| holds(room + along * step, '.'));
        if is_straight && (0..3).all(|step| holds(room + along * step + aside * 2, '#')) {
            map[room + along] = '#';
            for (forward, out) in [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)] {
                map[room + along * forward + aside * out] = '.';
            }
        }
    }
    // A small map has a few more openings, of any kind.
    for _ in 0..rng.range(0..=(70 / side).min(side)) {
        let at = Point::new(rng.range(1..side - 1), rng.range(1..side - 1));
        if map[at] == '#' {
            map[at] = *rng.pick(&['.', '.', '.', '^', 'v', '<', '>']);
        }
    }
    map.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

#[day(23, part = 1, variant = "plain", with(is_icy = true))]
#[day(23, part = 2, variant = "plain", with(is_icy = false))]
fn longest_hike(text: &str, is_icy: bool) -> Result<u32> {
    let mut map = parse!(text, grid)?;
    let start = map.points().find(|&at| map[at] != b'#').ok_or("there is no start")?;
    Ok(hike(&mut map, start, is_icy, &mut 0)?.ok_or("there is no hike")?)
}

fn hike(map: &mut Grid<u8>, at: Point, is_icy: bool, tried: &mut u64) -> Result<Option<u32>> {
    *tried += 1;
    limit(*tried, 50_000_000, "steps to try")?;
    if at.y == map.size().y - 1 {
        return Ok(Some(0));
    }
    let (tile, mut longest) = (std::mem::replace(&mut map[at], b'#'), None);
    for way in Direction::ALL {
        let is_allowed = !is_icy || Direction::from_char(tile).is_none_or(|slope| slope == way);
        if is_allowed && map.get(at + way).is_some_and(|&next| next != b'#') {
            longest = longest.max(hike(map, at + way, is_icy, tried)?.map(|steps| steps + 1));
        }
    }
    map[at] = tile;
    Ok(longest)
}

unusual_inputs!(
    23,
    [
        Unusual::new("#.#\n#.#").gives(1, 1).gives(2, 1),
        Unusual::new("#.#\n#^#\n#.#").refused(1, "slopes").gives(2, 2),
        // A slope that is entered from the side.
        Unusual::new("#.###\n#>..#\n#.#.#\n#...#\n#.###").gives(1, 8).gives(2, 8),
        // An open room, in which a hike can visit every tile.
        Unusual::new(format!("#.#######\n{}#######.#", "#.......#\n".repeat(7)))
            .gives(1, 50)
            .gives(2, 50),
        Unusual::new("#.#\n###\n#.#").refused(2, "no trail"),
        Unusual::new("#..#\n#.##").refused(1, "one open tile"),
    ]
);
