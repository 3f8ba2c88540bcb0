//! Set and Forget: find the crossings of some scaffolding on a camera, and then program a robot to visit all of it.
//!
//! Real scaffolding is one winding line, and the route that goes straight over every crossing fits in the robot's
//! three functions. Only that route is tried: if it does not cover everything or does not fit, the error says so.

use aoc_common::intcode::{self, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;

mod inputs;
mod routines;

/// A real route has about 300.
const MOST_MOVES: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Left,
    Right,
    Forward,
}

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

fn camera(program: &[i64]) -> Result<Grid<u8>> {
    let text = Machine::new(program).reply()?.text;
    parse!(text, grid(byte_of(".#^v<>X"))).map_err(|error| {
        Error::new(format!("the camera shows no scaffolding: {}", error.message()))
    })
}

fn is_scaffold(view: &Grid<u8>, at: Point) -> bool {
    view.get(at).is_some_and(|&cell| cell != b'.' && cell != b'X')
}

#[day(17, part = 1, answer = 4460)]
#[example(answer = 88)]
fn alignment(program: &[i64]) -> Result<i64> {
    let view = camera(program)?;
    let is_crossing = |&at: &Point| {
        is_scaffold(&view, at) && at.neighbours().iter().all(|&side| is_scaffold(&view, side))
    };
    Ok(view.points().filter(is_crossing).map(|at| at.x * at.y).sum())
}

#[day(17, part = 2, answer = 733450)]
#[example(answer = 1330342)]
fn dust(program: &[i64]) -> Result<i64> {
    let route = route(&camera(program)?)?;
    let lines = routines::of(&route)?;
    let mut robot = Machine::new(program);
    // Wake it up.
    robot.patch(0, 2)?;
    for line in lines {
        robot.send_line(&line);
    }
    // No video feed.
    robot.send_line("n");
    Ok(robot.reply()?.number.ok_or("the robot reports no dust")?)
}

/// Goes straight on wherever it can, until it has been everywhere.
fn route(view: &Grid<u8>) -> Result<Vec<Move>> {
    let robot = view.iter().find_map(|(at, &cell)| Some((at, Direction::from_char(cell)?)));
    let (mut at, mut facing) = robot.ok_or("the camera shows no robot on the scaffolding")?;
    let mut is_visited = view.map(|_| false);
    is_visited[at] = true;
    let mut unvisited = view.points().filter(|&at| is_scaffold(view, at)).count() - 1;
    let mut route = Vec::new();
    while unvisited > 0 {
        if is_scaffold(view, at + facing) {
            route.push(Move::Forward);
            at += facing;
            if !is_visited[at] {
                is_visited[at] = true;
                unvisited -= 1;
            }
        } else if is_scaffold(view, at + facing.turn_left()) {
            route.push(Move::Left);
            facing = facing.turn_left();
        } else {
            // At the start, the only way may be behind the robot.
            let can_turn = route.is_empty() || is_scaffold(view, at + facing.turn_right());
            ensure!(can_turn, "the route straight over every crossing misses some scaffolding");
            route.push(Move::Right);
            facing = facing.turn_right();
        }
        limit(route.len(), MOST_MOVES, "moves on the route straight over every crossing")?;
    }
    Ok(route)
}
