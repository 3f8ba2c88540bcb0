//! A maze without loops. As in real inputs, a group is either a detour that comes back or the end of its branch.

use aoc_common::perfect_maze;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const WAYS: [(Direction, char, char); 4] = [
    (Direction::Up, 'N', 'S'),
    (Direction::Right, 'E', 'W'),
    (Direction::Down, 'S', 'N'),
    (Direction::Left, 'W', 'E'),
];

/// What is still to be written.
enum Piece {
    Symbol(char),
    Room(Point),
}

#[generator(20, seed = 1)]
fn routes(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 3).min(1000);
    let mut maze = perfect_maze(rng, side, side);
    let middle = (side / 2 * 2 + 1) as i64;
    let mut text = String::from("^");
    let mut pieces = vec![Piece::Room(Point::new(middle, middle))];
    while let Some(piece) = pieces.pop() {
        let room = match piece {
            Piece::Room(room) => room,
            Piece::Symbol(symbol) => {
                text.push(symbol);
                continue;
            }
        };
        let mut exits = Vec::from_iter(WAYS.into_iter().filter(|it| maze[room + it.0] == b'.'));
        rng.shuffle(&mut exits);
        // Closing the doors keeps the walk from turning back.
        for &(way, ..) in &exits {
            maze[room + way] = b'#';
        }
        if let [_, .., (way, there, back)] = exits[..]
            && (room + way * 2).neighbours().iter().all(|&door| maze[door] == b'#')
        {
            text += &format!("({there}{back}|)");
            exits.pop();
        }

        // Pieces come off the stack in reverse.
        let is_fork = exits.len() > 1;
        for (index, &(way, letter, _)) in exits.iter().enumerate() {
            if is_fork {
                pieces.push(Piece::Symbol(if index == 0 { ')' } else { '|' }));
            }
            pieces.extend([Piece::Room(room + way * 2), Piece::Symbol(letter)]);
        }
        if is_fork {
            text.push('(');
        }
    }
    text + "$\n"
}

unusual_inputs!(
    20,
    [
        Unusual::new("^$").gives(1, 0).gives(2, 0),
        // The route goes on from both options.
        Unusual::new("^(NNN|S)EE$").gives(1, 5),
        // The last door closes a loop, and shortens the way to the rooms before it.
        Unusual::new("^NNEESSWW$").gives(1, 4),
        Unusual::new(format!("^{}{}$", "N".repeat(950), "(N|E)".repeat(50))).gives(2, 51),
        Unusual::new("^N(E|W$").refused(1, "never closed"),
        Unusual::new("^NE)$").refused(1, "no group"),
    ]
);
