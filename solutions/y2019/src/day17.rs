//! Set and Forget: find the crossings of some scaffolding on a camera, and then program a robot to visit all of it.
//!
//! Real scaffolding is one winding line, and the route that goes straight over every crossing fits in the robot's
//! three functions: see [`straight`]. On other scaffolding, [`detours`] searches for a route, up to a limit of 300 million
//! moves. It finds none that turns, or ends a function, half way along a plain stretch.

use aoc_common::intcode::{self, Machine};
use aoc_core::prelude::*;

mod detours;
mod inputs;
mod routine;
mod straight;

use routine::Move;

#[derive(Clone, Copy)]
struct Robot {
    at: Point,
    facing: Direction,
}

impl Robot {
    fn after(self, next: Move) -> Self {
        match next {
            Move::Left => Self { facing: self.facing.turn_left(), ..self },
            Move::Right => Self { facing: self.facing.turn_right(), ..self },
            Move::Forward => Self { at: self.at + self.facing, ..self },
        }
    }

    /// Whether there is scaffolding ahead, or to that side.
    fn can_go(self, view: &Grid<u8>, way: Move) -> bool {
        is_scaffold(view, self.at + self.after(way).facing)
    }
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
    let view = camera(program)?;
    let robot =
        view.iter().find_map(|(at, &cell)| Some(Robot { at, facing: Direction::from_char(cell)? }));
    let robot = robot.ok_or("the camera shows no robot on the scaffolding")?;
    let routine = match straight::routine(&view, robot) {
        Some(routine) => routine,
        None => detours::routine(&view, robot)?,
    };

    let mut machine = Machine::new(program);
    // Wake the robot up.
    machine.patch(0, 2)?;
    for line in routine.lines() {
        machine.send_line(&line);
    }
    // No video feed.
    machine.send_line("n");
    Ok(machine.reply()?.number.ok_or("the robot reports no dust")?)
}
