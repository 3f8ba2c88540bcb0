//! Dive!: follow a submarine's commands, and multiply how far it has gone by how deep it is. In part
//! 1 `down` and `up` change the depth. In part 2 they change the aim, and each unit forward dives by
//! that aim.
//!
//! So the depth of part 1 is the aim of part 2, and one pass steers both submarines.

mod inputs;

use aoc_core::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Command {
    Forward(u32),
    Down(u32),
    Up(u32),
}

#[input]
fn course(text: &str) -> Result<Vec<Command>> {
    parse!(text, lines(one_of(
        "forward {units}" => Command::Forward(units),
        "down {units}" => Command::Down(units),
        "up {units}" => Command::Up(units),
    )))
}

#[day(2, answer = (1219540, 1353134706))]
#[example(answer = (130, 1183))]
fn position_times_depth(course: &[Command]) -> (i128, i128) {
    let mut position = 0;
    let mut aim = 0;
    let mut depth = 0;
    for &command in course {
        match command {
            Command::Down(units) => aim += i128::from(units),
            Command::Up(units) => aim -= i128::from(units),
            Command::Forward(units) => {
                position += i128::from(units);
                depth += aim * i128::from(units);
            }
        }
    }
    (position * aim, position * depth)
}
