//! Care Package: count the blocks on an arcade game's screen, and then play until they are all broken.
//!
//! The ball moves sideways no faster than the paddle, so it is enough to keep pushing the joystick toward it.
//! A tile shows what was drawn there last.

use aoc_common::intcode::{self, Event, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

mod inputs;

const EMPTY: i64 = 0;
const WALL: i64 = 1;
const BLOCK: i64 = 2;
const PADDLE: i64 = 3;
const BALL: i64 = 4;
/// What is drawn here is the score.
const DISPLAY: Point = Point::new(-1, 0);
const MOST_BLOCKS: usize = 1_000_000;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

#[derive(Default)]
struct Screen {
    blocks: FxHashSet<Point>,
    ball_x: i64,
    paddle_x: i64,
    score: Option<i64>,
}

impl Screen {
    fn draw(&mut self, at: Point, tile: i64) -> Result<()> {
        match tile {
            _ if at == DISPLAY => self.score = Some(tile),
            EMPTY | WALL | BLOCK => {}
            PADDLE => self.paddle_x = at.x,
            BALL => self.ball_x = at.x,
            _ => bail!("the game draws {tile}, which is no tile"),
        }
        if tile == BLOCK && at != DISPLAY {
            self.blocks.insert(at);
        } else {
            self.blocks.remove(&at);
        }
        limit(self.blocks.len(), MOST_BLOCKS, "blocks")
    }
}

/// The screen when the game is over.
fn play(mut game: Machine) -> Result<Screen> {
    let mut screen = Screen::default();
    loop {
        match game.run()? {
            Event::Output(x) => {
                let at = Point::new(x, game.output()?);
                screen.draw(at, game.output()?)?;
            }
            Event::NeedsInput => game.send((screen.ball_x - screen.paddle_x).signum()),
            Event::Halted => return Ok(screen),
        }
    }
}

#[day(13, part = 1, answer = 327)]
#[example(answer = 6)]
fn blocks(program: &[i64]) -> Result<usize> {
    Ok(play(Machine::new(program))?.blocks.len())
}

#[day(13, part = 2, answer = 16046)]
#[example(answer = 305)]
fn final_score(program: &[i64]) -> Result<i64> {
    let mut game = Machine::new(program);
    // Two quarters.
    game.patch(0, 2)?;
    let screen = play(game)?;
    let left = screen.blocks.len();
    ensure!(left == 0, "the game ends with {left} blocks left, though the paddle follows the ball");
    Ok(screen.score.ok_or("the game shows no score")?)
}
