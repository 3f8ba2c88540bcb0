//! Vaults.

use aoc_common::perfect_maze;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Four mazes with no loops meet at the entrance, as in real inputs.
#[generator(18, seed = 1)]
fn vault(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(20, scale.sqrt(), 2);
    let centre = Point::new(2, 2) * rooms as i64;
    let mut vault = Grid::new(4 * rooms + 1, 4 * rooms + 1, b'#');
    for corner in [Point::ORIGIN, Point::new(centre.x, 0), Point::new(0, centre.y), centre] {
        vault.paste(corner, &perfect_maze(rng, rooms, rooms));
    }
    for at in centre.neighbours8() {
        vault[at] = b'.';
    }
    vault[centre] = b'@';

    let mut spots: Vec<Point> = vault
        .find_all(b'.')
        .filter(|at| at.x % 2 == 1 && at.y % 2 == 1 && at.chebyshev(centre) > 1)
        .collect();
    rng.shuffle(&mut spots);
    spots.truncate(scaled(26, scale.sqrt(), 2).min(26));

    let distances = vault.distances([centre], |_, to| vault[to] != b'#');
    let way_back = |&at: &Point| {
        at.neighbours()
            .into_iter()
            .find(|&side| distances[side].is_some() && distances[side] < distances[at])
    };
    // The keys can be collected in the order of this list.
    let mut ways: Vec<Vec<Point>> =
        spots.iter().map(|&spot| std::iter::successors(Some(spot), way_back).collect()).collect();
    if scale >= 1.0 {
        spare_detours(&mut ways, centre);
    }
    let mut letters: Vec<u8> = (b'a'..).take(spots.len()).collect();
    rng.shuffle(&mut letters);
    for (way, &letter) in ways.iter().zip(&letters) {
        vault[way[0]] = letter;
    }

    // A door stands on the way to the first later key that has room for it, and on the way to no earlier one.
    let mut is_trodden = vault.map(|_| false);
    for (number, letter) in letters.iter().enumerate() {
        ways[number].iter().for_each(|&at| is_trodden[at] = true);
        let is_free =
            |&at: &Point| vault[at] == b'.' && !is_trodden[at] && at.chebyshev(centre) > 1;
        let mut choices = ways[number + 1..]
            .iter()
            .map(|way| Vec::from_iter(way.iter().copied().filter(is_free)));
        if let Some(free) = choices.find(|free| !free.is_empty()) {
            vault[*rng.pick(&free)] = letter.to_ascii_uppercase();
        }
    }
    vault.to_string().trim_end().to_owned() + "\n"
}

/// Reorders each quarter's keys into its shortest round, so that no door costs its robot a detour. Part 2 of a real
/// vault can be solved a quarter at a time. Each way leads from a key back to the entrance.
fn spare_detours(ways: &mut [Vec<Point>], centre: Point) {
    let quarter = |&place: &usize| (ways[place][0].x < centre.x, ways[place][0].y < centre.y);
    for places in (0..ways.len()).into_group_map_by(quarter).into_values() {
        let mut round = places.iter().map(|&place| ways[place].clone()).collect_vec();
        // The round ends at the furthest key, so at each fork the branch toward that comes last.
        let furthest = round.iter().max_by_key(|way| way.len()).cloned().unwrap_or_default();
        round.sort_by_cached_key(|way| {
            way.iter().rev().map(|&at| (furthest.contains(&at), at)).collect_vec()
        });
        for (place, way) in places.into_iter().zip(round) {
            ways[place] = way;
        }
    }
}

unusual_inputs!(
    18,
    [
        // The short way to b is shut for good, so the loop is the only way.
        Unusual::new("#######\n#@.C.b#\n#.###.#\n#.....#\n#######")
            .gives(1, 8)
            .refused(2, "open floor"),
        // Here the short way opens.
        Unusual::new("########\n#c@.C.b#\n##.###.#\n##.....#\n########").gives(1, 6),
        Unusual::new("a...b\n..@..\n.....").gives(1, 7).gives(2, 2),
        Unusual::new("@").gives(1, 0),
        Unusual::new("@Aa").refused(1, "cannot be reached"),
        Unusual::new("a@a").refused(1, "two keys"),
    ]
);
