//! Race Condition: try every pair of tiles as a cheat's start and end.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use aoc_common::perfect_maze;

/// The track runs round the passages of a maze drawn at twice the size, and is cut open.
#[generator(20, seed = 1)]
fn track(rng: &mut Rng, scale: f64) -> Generated {
    let rooms = scaled(35, scale.sqrt(), 1);
    let across = rooms + rng.range(0..2);
    let maze = perfect_maze(rng, across, rooms);
    let mut is_core = Grid::new(4 * across + 1, 4 * rooms + 1, false);
    for room in maze.find_all(b'.') {
        is_core[room * 2] = true;
        for next in maze.neighbours(room).filter(|&next| maze[next] == b'.') {
            is_core[room + next] = true;
        }
    }
    let is_lap = |at: Point| !is_core[at] && is_core.neighbours8(at).any(|next| is_core[next]);
    let mut map = is_core.map(|_| b'#');
    let mut lap = vec![Point::new(1, 1)];
    while let Some(next) =
        map.neighbours(lap[lap.len() - 1]).find(|&next| is_lap(next) && map[next] == b'#')
    {
        map[next] = b'.';
        lap.push(next);
    }
    lap.remove(0);
    let turn = rng.range(0..lap.len());
    lap.rotate_left(turn);
    let cut = rng.range(1..=lap.len() / 20 + 1);
    lap[..cut].iter().for_each(|&at| map[at] = b'#');
    (map[lap[cut]], map[lap[lap.len() - 1]]) = (b'S', b'E');
    Generated::new(format!("{map}\n")).with("saving", scaled(100, scale, 2))
}

#[day(20, part = 1, variant = "plain", input = super, with(saving = 100, longest = 2))]
#[day(20, part = 2, variant = "plain", input = super, with(saving = 100, longest = 20))]
fn cheats(track: &Grid<u8>, saving: u32, longest: u32) -> Result<usize> {
    let times = |symbol| {
        let times = track.distances(track.find(symbol), |_, to| track[to] != b'#');
        times.into_iter().filter_map(|(at, time)| Some((at, time?))).collect_vec()
    };
    let (from_start, to_end) = (times(b'S'), times(b'E'));
    limit(from_start.len(), 30_000, "tiles of track")?;
    let &(_, fair) = from_start.iter().find(|&&(at, _)| track[at] == b'E').ok_or("no path")?;
    let cheats =
        from_start.iter().cartesian_product(&to_end).filter(|&(&(a, before), &(b, after))| {
            let length = a.taxicab(b) as u32;
            length <= longest && before + length + after + saving <= fair
        });
    Ok(cheats.count())
}

unusual_inputs!(
    20,
    [
        Unusual::new("####\n#SE#\n####").gives(1, 0).gives(2, 0),
        Unusual::new("#####\n#S#E#\n#...#\n#####").with("saving", 2).gives(1, 1).gives(2, 1),
        Unusual::new("#####\n#SE.#\n#.#.#\n#...#\n#####").refused(1, "several paths"),
        Unusual::new("#####\n#S#E#\n#####").refused(1, "no track"),
    ]
);
