//! Arcade games.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{BALL, BLOCK, EMPTY, PADDLE, WALL};

#[generator(13, seed = 1)]
fn arcade(rng: &mut Rng, scale: f64) -> String {
    let size = Point::new(scaled(40, scale.sqrt(), 5) as i64, scaled(22, scale.sqrt(), 8) as i64);
    let mut tiles = Grid::from_fn(size.x as usize, size.y as usize, |at| {
        let is_in_field = (2..size.x - 2).contains(&at.x) && (2..size.y - 5).contains(&at.y);
        if at.x == 0 || at.x == size.x - 1 || at.y == 0 {
            WALL
        } else if is_in_field && (at == Point::new(2, 2) || rng.chance(0.6)) {
            BLOCK
        } else {
            EMPTY
        }
    });
    let ball = Point::new(size.x / 2, size.y - 3);
    tiles[ball] = BALL;
    tiles[ball + Direction::Down] = PADDLE;
    let points = tiles.map(|&tile| if tile == BLOCK { rng.range(1..100) } else { 0 });
    assemble(
        include_str!("game.asm"),
        &[
            ("THREE", &[3]),
            ("WIDTH", &[size.x]),
            ("HEIGHT", &[size.y]),
            ("BALL_X", &[ball.x]),
            ("BALL_Y", &[ball.y]),
            ("DX", &[*rng.pick(&[-1, 1])]),
            ("BLOCKS", &[tiles.count(BLOCK) as i64]),
            ("TILES", tiles.cells()),
            ("POINTS", points.cells()),
        ],
    )
}

unusual_inputs!(
    13,
    [
        // A block is drawn twice, and a score of 2 is no block.
        Unusual::new("1,0,0,99,104,1,104,1,104,2,104,1,104,1,104,2,104,-1,104,0,104,2,99")
            .gives(1, 1)
            .refused(2, "1 blocks left"),
        Unusual::new("104,0,104,0,104,5,99").refused(1, "no tile"),
    ]
);
