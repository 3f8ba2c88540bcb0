//! Which tiles are on the loop or inside it, row by row.
//!
//! Going along a row, each upright edge of the loop leads in or out. So the coloured spans run from the first
//! such wall to the second, from the third to the fourth, and so on.

use aoc_core::prelude::*;
use itertools::Itertools;

/// Some columns, with both ends.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Span {
    first: i64,
    last: i64,
}

impl Span {
    pub fn contains(self, x: i64) -> bool {
        self.first <= x && x <= self.last
    }

    pub fn overlap(self, other: Self) -> Self {
        Self { first: self.first.max(other.first), last: self.last.min(other.last) }
    }
}

/// The coloured spans of a row, from left to right, with bare tiles between them.
#[derive(Default)]
pub struct Row(Vec<Span>);

impl Row {
    /// Takes spans from left to right, and joins those that have no tile between them.
    fn fill(&mut self, spans: impl Iterator<Item = Span>) {
        self.0.clear();
        for span in spans {
            match self.0.last_mut() {
                Some(left) if span.first <= left.last + 1 => left.last = left.last.max(span.last),
                _ => self.0.push(span),
            }
        }
    }

    pub fn span_at(&self, x: i64) -> Option<Span> {
        let place = self.0.partition_point(|span| span.last < x);
        self.0.get(place).copied().filter(|span| span.contains(x))
    }
}

/// Calls `visit` with each row and its red tiles, from the top. The rows between two that have red tiles are
/// all alike, and get one call.
pub fn sweep(tiles: &[Point], mut visit: impl FnMut(&Row, &[Point])) -> Result<()> {
    check_loop(tiles)?;
    let downward = tiles.iter().copied().sorted_unstable_by_key(|tile| tile.y).collect_vec();
    let mut wall_ends = turns(tiles).into_iter().peekable();

    // The columns of the upright edges that go on downward, in order.
    let mut walls: Vec<i64> = Vec::new();
    let mut above = Row::default();
    let mut here = Row::default();
    let mut below = Row::default();
    let mut last_y = downward[0].y;
    for red_tiles in downward.chunk_by(|a, b| a.y == b.y) {
        let y = red_tiles[0].y;
        if y > last_y + 1 {
            visit(&above, &[]);
        }
        while let Some(end) = wall_ends.next_if(|end| end.y == y) {
            match walls.binary_search(&end.x) {
                Ok(place) => _ = walls.remove(place),
                Err(place) => walls.insert(place, end.x),
            }
        }
        below.fill(walls.chunks_exact(2).map(|pair| Span { first: pair[0], last: pair[1] }));
        // The level edges in this row are coloured too, and each has the inside just above or just below it.
        here.fill(above.0.iter().merge(&below.0).copied());
        visit(&here, red_tiles);
        std::mem::swap(&mut above, &mut below);
        last_y = y;
    }
    Ok(())
}

/// The tiles where the loop turns, so that a wall starts or ends, from the top.
fn turns(tiles: &[Point]) -> Vec<Point> {
    let mut turns = Vec::new();
    for (before, &tile, after) in tiles.iter().circular_tuple_windows() {
        if before.x != after.x && before.y != after.y {
            turns.push(tile);
        }
    }
    turns.sort_unstable_by_key(|tile| tile.y);
    turns
}

/// A straight piece of the loop, from its upper or left end.
struct Edge {
    from: Point,
    to: Point,
    /// Its place along the loop.
    number: usize,
}

/// Only a loop that keeps clear of itself has an inside.
fn check_loop(tiles: &[Point]) -> Result<()> {
    ensure!(tiles.len() >= 4, "a loop takes four red tiles");
    let mut edges = Vec::new();
    for (number, (&a, &b)) in tiles.iter().circular_tuple_windows().enumerate() {
        let is_straight = a != b && (a.x == b.x || a.y == b.y);
        ensure!(is_straight, "no straight line leads from {a} to {b}");
        edges.push(Edge { from: a.min(b), to: a.max(b), number });
    }

    // In this order, an edge can only meet those after it that start before it ends.
    edges.sort_unstable_by_key(|edge| edge.from.y);
    for (place, &Edge { from, to, number }) in edges.iter().enumerate() {
        for other in edges[place + 1..].iter().take_while(|other| other.from.y <= to.y) {
            let gap = number.abs_diff(other.number);
            let is_next = gap == 1 || gap == tiles.len() - 1;
            let is_apart = other.to.x < from.x || to.x < other.from.x;
            ensure!(is_next || is_apart, "the loop meets itself between {from} and {to}");
        }
    }
    Ok(())
}
