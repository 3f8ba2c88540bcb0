//! Tracks that wind through the whole map.

use aoc_common::perfect_maze;
use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

/// The outline of a maze's passages is one long lap. Cutting a piece out of it makes the track.
#[generator(20, seed = 1)]
fn track(rng: &mut Rng, scale: f64) -> Generated {
    let down = scaled(35, scale.sqrt(), 1);
    // Real maps are square.
    let slack = if scale < 1.0 { 1 } else { 0 };
    let across = down + rng.range(0..=slack);
    let is_passage = at_twice_the_size(&perfect_maze(rng, across, down));
    let mut lap = lap_round(&is_passage);

    let turn = rng.range(0..lap.len());
    lap.rotate_left(turn);
    let cut = rng.range(1..=lap.len() / 20 + 1);
    let track = &lap[cut..];

    let mut map = is_passage.map(|_| b'#');
    for &tile in track {
        map[tile] = b'.';
    }
    map[track[0]] = b'S';
    map[track[track.len() - 1]] = b'E';
    Generated::new(format!("{map}\n")).with("saving", scaled(100, scale, 2))
}

/// The maze's passages, as thin as before but twice as far apart.
fn at_twice_the_size(maze: &Grid<u8>) -> Grid<bool> {
    let mut is_passage = Grid::of_size(maze.size() * 2 - Point::new(1, 1), false);
    for cell in maze.find_all(b'.') {
        is_passage[cell * 2] = true;
        for next in maze.neighbours(cell).filter(|&next| maze[next] == b'.') {
            let halfway = cell + next;
            is_passage[halfway] = true;
        }
    }
    is_passage
}

/// The tiles that touch a passage, in order round the maze.
fn lap_round(is_passage: &Grid<bool>) -> Vec<Point> {
    let touches_passage = |tile: Point| is_passage.neighbours8(tile).any(|next| is_passage[next]);
    let mut is_taken = is_passage.clone();
    let mut lap = Vec::new();
    let mut at = Point::new(1, 1);
    while let Some(next) =
        is_passage.neighbours(at).find(|&next| !is_taken[next] && touches_passage(next))
    {
        is_taken[next] = true;
        lap.push(next);
        at = next;
    }
    lap
}

unusual_inputs!(
    20,
    [
        Unusual::new("####\n#SE#\n####").gives(1, 0).gives(2, 0),
        Unusual::new("#####\n#S#E#\n#...#\n#####").with("saving", 2).gives(1, 1).gives(2, 1),
        Unusual::new("###\n#S#\n#E#\n###").gives(1, 0).gives(2, 0),
        Unusual::new("#####\n#SE.#\n#.#.#\n#...#\n#####").refused(1, "several paths"),
        Unusual::new("#####\n#S#E#\n#####").refused(1, "no track"),
    ]
);
