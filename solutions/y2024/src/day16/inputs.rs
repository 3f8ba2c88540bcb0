//! Mazes with many ways through.

use aoc_common::perfect_maze;
use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

/// A maze without loops, in which some of the walls between rooms are then knocked down.
#[generator(16, seed = 1)]
fn maze(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(70, scale.sqrt(), 2);
    // Real mazes are square.
    let slack = if scale < 1.0 { 1 } else { 0 };
    let across = rooms + rng.range(0..=slack);
    let down = rooms + rng.range(0..=slack);
    let mut maze = perfect_maze(rng, across, down);
    let inside = maze.bounds().grow(-1);
    for at in inside.points() {
        let is_between_rooms = (at.x + at.y) % 2 == 1;
        if is_between_rooms && rng.chance(0.1 + 0.5 / rooms as f64) {
            maze[at] = b'.';
        }
    }
    maze[Point::new(inside.min.x, inside.max.y)] = b'S';
    maze[Point::new(inside.max.x, inside.min.y)] = b'E';
    format!("{maze}\n")
}

unusual_inputs!(
    16,
    [
        Unusual::new("####\n#ES#\n####").gives(1, 2001).gives(2, 2),
        Unusual::new("#####\n#...#\n#S#E#\n#...#\n#####").gives(1, 3004).gives(2, 8),
        Unusual::new("#####\n#S#E#\n#####").refused(1, "no path"),
    ]
);
