//! Lavaduct Lagoon
//!
//! A digger follows a plan of straight moves and comes back to its start. The answer is how many
//! cubes lie on or inside its trench. In part 2 the true moves are hidden in the colours, and are
//! far too long for a grid.
//!
//! The corners alone are enough. The shoelace formula gives the area of the polygon through them,
//! and Pick's theorem, `area = inside + edge / 2 - 1`, turns that into a count of cubes. `Polygon`
//! does both sums. They hold only for a loop that never meets itself, so any other is refused.
//! That check compares the moves that share a column, which at worst is every pair of them.

mod inputs;
mod plain;

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use aoc_core::{Polygon, limit};

/// Real plans have about 700.
const MOST_MOVES: usize = 100_000;

struct Step {
    way: Direction,
    length: u32,
    colour: u32,
}

#[input]
fn plan(text: &str) -> Result<Vec<Step>> {
    parse!(text, lines("{way} {length} (#{colour:6hex})" => Step { way, length, colour }))
}

#[day(18, part = 1, answer = 146899)]
#[example(answer = 44)]
fn as_written(plan: &[Step]) -> Result<u128> {
    lagoon(plan.iter().map(|step| (step.way, step.length)).collect())
}

#[day(18, part = 2, answer = 4808608114316)]
#[example(answer = 120801)]
fn from_colours(plan: &[Step]) -> Result<u128> {
    lagoon(plan.iter().map(|step| decode(step.colour)).collect::<Result<_>>()?)
}

/// The last hexadecimal digit is the direction, and the others are the length.
fn decode(colour: u32) -> Result<(Direction, u32)> {
    let way = match colour % 16 {
        0 => Right,
        1 => Down,
        2 => Left,
        3 => Up,
        _ => bail!("the last digit of #{colour:06x} is not a direction"),
    };
    Ok((way, colour / 16))
}

fn lagoon(moves: Vec<(Direction, u32)>) -> Result<u128> {
    limit(moves.len(), MOST_MOVES, "moves")?;
    let mut digger = Point::ORIGIN;
    let mut corners = Vec::new();
    let mut stretches = Vec::new();
    for (way, length) in moves.into_iter().filter(|&(_, length)| length > 0) {
        // A corner belongs to the stretch that ends there, so no cube is in two of them.
        let first_dug = digger + way;
        digger += way * i64::from(length);
        corners.push(digger);
        stretches.extend(Bounds::of([first_dug, digger]));
    }
    ensure!(corners.last() == Some(&Point::ORIGIN), "the trench does not come back to its start");
    ensure!(!any_meet(stretches), "the trench runs into itself, so it has no clear inside");
    Ok(Polygon::of(corners).points_covered())
}

fn any_meet(mut stretches: Vec<Bounds<Point>>) -> bool {
    // From left to right, a stretch need only be compared with those that begin before it ends.
    stretches.sort_unstable_by_key(|stretch| stretch.min.x);
    stretches.iter().enumerate().any(|(place, a)| {
        let mut in_same_columns = stretches[place + 1..].iter().take_while(|b| b.min.x <= a.max.x);
        in_same_columns.any(|b| a.min.y.max(b.min.y) <= a.max.y.min(b.max.y))
    })
}
