//! Reservoir Research. Water falls from a spring through sand. On clay or on still water it spreads both ways, and
//! between two walls it comes to rest. Part 1 counts the squares that water reaches, and part 2 those where it rests.
//! Only the rows from the highest clay to the lowest count, but every column does, also beside the clay or below zero.
//!
//! Before water spreads over a square, everything below that square is decided first, by recursion:
//!
//! ```text
//!         .....|.....     The stream lands on the inner box, and spreads left. At the edge it
//!         #.||||....#     pours down, and that fills the outer basin row by row. When the call
//!         #.|###....#     returns, there is still water under the edge, and so the stream
//!         #~~~~~~~~~#     spreads on over it, as far as the wall.
//!         ###########
//! ```
//!
//! So water that is found flowing will never come to rest, and a second stream that meets it can simply stop.

mod inputs;
mod plain;
mod show;

use aoc_core::{limit, prelude::*};

const SPRING: Point = Point::new(500, 0);
const MOST_SQUARES: i64 = 50_000_000;
const MOST_DEPTH: i64 = 500_000;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Sand,
    Clay,
    Flowing,
    Still,
}

struct Ground {
    squares: Grid<Square>,
    highest_clay: usize,
}

fn veins(text: &str) -> Result<Vec<Bounds>> {
    parse!(text, lines(one_of(
        "x={x:i32}, y={top:i32}..{bottom:i32}" => vein([x, x], [top, bottom])?,
        "y={y:i32}, x={left:i32}..{right:i32}" => vein([left, right], [y, y])?,
    )))
}

fn vein([left, right]: [i32; 2], [top, bottom]: [i32; 2]) -> Result<Bounds> {
    ensure!(left <= right && top <= bottom, "this vein runs backwards");
    ensure!(top >= 0, "this vein is above the spring");
    let min = Point::new(left.into(), top.into());
    let vein = Bounds { min, max: Point::new(right.into(), bottom.into()) };
    ensure!(!vein.contains(SPRING), "this vein blocks the spring");
    Ok(vein)
}

#[input]
fn soaked_ground(text: &str) -> Result<Ground> {
    let veins = veins(text)?;
    // Water can fall one column beside the outermost clay.
    let left = veins.iter().map(|vein| vein.min.x).fold(SPRING.x, i64::min) - 1;
    let right = veins.iter().map(|vein| vein.max.x).fold(SPRING.x, i64::max) + 1;
    let top = veins.iter().map(|vein| vein.min.y).fold(i64::MAX, i64::min);
    let bottom = veins.iter().map(|vein| vein.max.y).fold(0, i64::max);
    limit(bottom, MOST_DEPTH, "rows")?;
    let size = Point::new(right - left + 1, bottom + 1);
    limit(size.x * size.y, MOST_SQUARES, "squares")?;
    let clay = veins.iter().map(|vein| vein.size().x * vein.size().y).sum();
    limit(clay, MOST_SQUARES, "squares of clay")?;

    let corner = Point::new(left, 0);
    let mut squares = Grid::of_size(size, Square::Sand);
    for at in veins.iter().flat_map(|vein| vein.points()) {
        squares[at - corner] = Square::Clay;
    }
    let mut ground = Ground { squares, highest_clay: top as usize };
    ground.pour(SPRING - corner);
    Ok(ground)
}

impl Ground {
    /// Lets water into a square of sand from above.
    fn pour(&mut self, at: Point) {
        self.squares[at] = Square::Flowing;
        if !self.is_held_up(at) {
            return;
        }
        let left = self.spread(at, Direction::Left);
        let right = self.spread(at, Direction::Right);
        if let (Some(left), Some(right)) = (left, right) {
            for x in left + 1..right {
                self.squares[Point::new(x, at.y)] = Square::Still;
            }
        }
    }

    /// Whether the water at this square has something to stand on, once all below it has been filled.
    fn is_held_up(&mut self, at: Point) -> bool {
        let below = at + Direction::Down;
        if self.squares.get(below) == Some(&Square::Sand) {
            self.pour(below);
        }
        matches!(self.squares.get(below), Some(Square::Clay | Square::Still))
    }

    /// Spreads water to one side. Gives the column of the wall that stops it, or `None` if it falls off.
    fn spread(&mut self, mut at: Point, way: Direction) -> Option<i64> {
        loop {
            at += way;
            if self.squares[at] == Square::Clay {
                return Some(at.x);
            }
            self.squares[at] = Square::Flowing;
            if !self.is_held_up(at) {
                return None;
            }
        }
    }

    fn count(&self, kind: Square) -> usize {
        let counted = &self.squares.cells()[self.highest_clay * self.squares.width()..];
        counted.iter().filter(|&&square| square == kind).count()
    }
}

#[day(17, part = 1, answer = 41588)]
#[example(answer = 83)]
fn reached(ground: &Ground) -> usize {
    ground.count(Square::Flowing) + ground.count(Square::Still)
}

#[day(17, part = 2, answer = 25103)]
#[example(answer = 50)]
fn at_rest(ground: &Ground) -> usize {
    ground.count(Square::Still)
}
