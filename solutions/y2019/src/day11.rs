//! Space Police: a program steers a painting robot. Count the panels that it paints, and then read what it writes.
//!
//! The robot shows the program the colour below it, and gets back a colour and a turn.

use aoc_common::intcode::{self, Event, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

mod inputs;

const BLACK: i64 = 0;
const WHITE: i64 = 1;
const MOST_MOVES: usize = 2_000_000;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

/// The colours of the panels that the robot has painted.
fn paint(program: &[i64], first_panel: i64) -> Result<FxHashMap<Point, i64>> {
    let mut brain = Machine::new(program);
    let mut painted = FxHashMap::default();
    let mut at = Point::ORIGIN;
    let mut facing = Direction::Up;
    let mut moves = 0;
    loop {
        let colour = match brain.run()? {
            Event::Halted => return Ok(painted),
            Event::Output(colour) => colour,
            Event::NeedsInput => {
                let unpainted = if at == Point::ORIGIN { first_panel } else { BLACK };
                brain.send(painted.get(&at).copied().unwrap_or(unpainted));
                continue;
            }
        };
        ensure!(
            colour == BLACK || colour == WHITE,
            "the program paints in {colour}, which is no colour"
        );
        painted.insert(at, colour);
        facing = match brain.output()? {
            0 => facing.turn_left(),
            1 => facing.turn_right(),
            turn => bail!("the program turns by {turn}, which is neither left nor right"),
        };
        at += facing;
        moves += 1;
        limit(moves, MOST_MOVES, "moves")?;
    }
}

#[day(11, part = 1, answer = 2219)]
#[example(answer = 44)]
fn panels(program: &[i64]) -> Result<usize> {
    Ok(paint(program, BLACK)?.len())
}

#[day(11, part = 2, answer = "LJEPAPPR")]
#[example(answer = "P")]
fn registration(program: &[i64]) -> Result<String> {
    let mut hull = paint(program, WHITE)?;
    hull.entry(Point::ORIGIN).or_insert(WHITE);
    read_letters(hull.into_iter().filter(|&(_, colour)| colour == WHITE).map(|(at, _)| at))
}
