//! Movie Theater. Find the largest rectangle that has red tiles at two opposite corners. In part 2 the red
//! tiles are the corners of a loop, and the rectangle may only hold tiles on the loop or inside it.
//!
//! Part 1 could try every pair, but only the tiles on the outside of the cloud can be best.
//!
//! The floor is too large to paint for part 2, but it changes only in rows that have red tiles. So sweep down
//! those rows, and work out each one's spans of coloured tiles. Every red tile above keeps the span of columns
//! that has been coloured all the way down from it. A red tile within that span closes a rectangle:
//!
//! ```text
//!   0123456789
//!   Axxxxxxxx#    A starts with the columns 0 to 9,
//!   xxxxxx#xx#    keeps them here,
//!   xxxxxxx       and has 0 to 6 from here on.
//!   #xxxxxB       B is in column 6, so all from A to B is coloured.
//! ```
//!
//! Spans are made of whole tiles, so two edges that run side by side leave no gap. A loop that touches or
//! crosses itself has no clear inside, and is an error.

mod inputs;
mod outline;
mod plain;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use outline::{Row, Span};

/// The work can grow with the pairs of tiles.
const MOST_TILES: usize = 50_000;

#[input]
fn red_tiles(text: &str) -> Result<Vec<Point>> {
    let tiles = parse!(text, lines(Point))?;
    limit(tiles.len(), MOST_TILES, "red tiles")?;
    Ok(tiles)
}

#[day(9, part = 1, answer = 4804035412)]
#[example(answer = 208)]
fn largest(tiles: &[Point]) -> Result<i64> {
    ensure!(tiles.len() > 1, "a rectangle takes two red tiles");
    let downward = tiles.iter().copied().sorted_unstable_by_key(|tile| tile.y).collect_vec();
    let upward = downward.iter().copied().rev().collect_vec();

    let mut largest = 0;
    // The upper corner is on one side, and the lower corner on the other.
    for side in [Direction::Left, Direction::Right] {
        let lower_corners = outermost(&upward, side.reverse());
        for upper in outermost(&downward, side) {
            for &lower in &lower_corners {
                largest = largest.max(area(upper, lower));
            }
        }
    }
    Ok(largest)
}

/// The tiles that lie further to one `side` than all before them. Any other makes a smaller rectangle than
/// the earlier tile that beats it.
fn outermost(tiles: &[Point], side: Direction) -> Vec<Point> {
    let how_far = |tile: Point| tile.dot(side.step());
    let mut kept: Vec<Point> = Vec::new();
    for &tile in tiles {
        if kept.last().is_none_or(|&last| how_far(tile) > how_far(last)) {
            kept.push(tile);
        }
    }
    kept
}

#[day(9, part = 2, answer = 1709632629)]
#[example(answer = 70)]
fn largest_inside(tiles: &[Point]) -> Result<i64> {
    let (upper, lower) = best_corners(tiles)?;
    Ok(area(upper, lower))
}

/// A red tile that the sweep has passed, and that may yet be an upper corner.
struct Candidate {
    tile: Point,
    /// The columns around it that have been coloured in every row since.
    clear: Span,
}

impl Candidate {
    /// Takes in one more row. Gives false if the tile's own column is bare there, which rules it out.
    fn pass(&mut self, row: &Row) -> bool {
        let Some(span) = row.span_at(self.tile.x) else { return false };
        self.clear = self.clear.overlap(span);
        true
    }
}

fn best_corners(tiles: &[Point]) -> Result<(Point, Point)> {
    let mut best = (tiles[0], tiles[0]);
    let mut largest = 1;
    let mut candidates: Vec<Candidate> = Vec::new();
    outline::sweep(tiles, |row, red_tiles| {
        candidates.retain_mut(|candidate| candidate.pass(row));
        for &tile in red_tiles {
            let clear = row.span_at(tile.x).expect("a red tile is coloured");
            candidates.push(Candidate { tile, clear });
            for upper in candidates.iter().filter(|upper| upper.clear.contains(tile.x)) {
                if area(upper.tile, tile) > largest {
                    largest = area(upper.tile, tile);
                    best = (upper.tile, tile);
                }
            }
        }
    })?;
    Ok(best)
}

/// Both corners are tiles of the rectangle.
fn area(a: Point, b: Point) -> i64 {
    let width = (a.x - b.x).abs() + 1;
    let height = (a.y - b.y).abs() + 1;
    width * height
}
