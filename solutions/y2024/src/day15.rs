//! Warehouse Woes: gather all that a move would push, nearest first. If none of it meets a wall,
//! shift it, farthest first. A wide box that is pushed up or down brings its other half along.

mod reference;

use aoc_core::prelude::*;

use aoc_common::walled;

#[input]
fn warehouse(text: &str) -> Result<(Grid<u8>, Vec<Direction>)> {
    let (map, arrows) = parse!(text, (grid(byte_of("#.O@")), lines(word_of("^>v<"))))?;
    Ok((walled(map)?, arrows.concat().bytes().filter_map(Direction::from_char).collect()))
}

#[day(15, part = 1, answer = 1565294)]
#[example(answer = 1011)]
fn narrow((map, moves): &(Grid<u8>, Vec<Direction>)) -> Result<i64> {
    coordinates_after(map.clone(), moves, b'O')
}

#[day(15, part = 2, answer = 1587033)]
#[example(answer = 1127)]
fn wide((map, moves): &(Grid<u8>, Vec<Direction>)) -> Result<i64> {
    let widen = |&tile| match tile {
        b'O' => *b"[]",
        b'@' => *b"@.",
        _ => [tile; 2],
    };
    let tiles = map.cells().iter().flat_map(widen).collect();
    coordinates_after(Grid::from_cells(2 * map.width(), tiles), moves, b'[')
}

fn coordinates_after(mut map: Grid<u8>, moves: &[Direction], left_edge: u8) -> Result<i64> {
    let (mut robot, mut pushed) = (map.find_only(b'@')?, Vec::new());
    map[robot] = b'.';
    for &way in moves {
        if can_push(&map, robot, way, &mut pushed) {
            pushed.iter().rev().for_each(|&at| map.swap(at, at + way));
            robot += way;
        }
    }
    Ok(map.find_all(left_edge).map(|at| 100 * at.y + at.x).sum())
}

/// Lists the tiles of the boxes in the way: row by row, and each row from left to right.
fn can_push(map: &Grid<u8>, robot: Point, way: Direction, pushed: &mut Vec<Point>) -> bool {
    let is_vertical = way.step().x == 0;
    let (mut to, mut done) = (robot + way, 0);
    pushed.clear();
    loop {
        match map[to] {
            b'.' => {}
            b'#' => return false,
            b'[' if is_vertical => pushed.extend([to, to + Direction::Right]),
            b']' if pushed.last() == Some(&to) => {}
            b']' if is_vertical => pushed.extend([to + Direction::Left, to]),
            _ => pushed.push(to),
        }
        let Some(&next) = pushed.get(done) else { return true };
        (to, done) = (next + way, done + 1);
    }
}
