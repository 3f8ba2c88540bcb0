//! Movie Theater: sweep down the rows that have red tiles. Each red tile above keeps the span of columns
//! that has been red or green all the way down from it; a red tile within that span closes a rectangle.
//!
//! Spans are made of whole tiles, so two edges that run side by side leave no gap.

mod reference;
mod show;

use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};

/// The first and the last column.
type Span = (i64, i64);

#[input]
fn red_tiles(text: &str) -> Result<Vec<Point>> {
    parse!(text, lines(Point))
}

#[day(9, part = 1, answer = 5003035254)]
#[example(answer = 208)]
fn largest(tiles: &[Point]) -> Result<i64> {
    ensure!(tiles.len() > 1, "a rectangle takes two red tiles");
    let tiles = tiles.iter().sorted_unstable_by_key(|tile| tile.y).copied().collect_vec();
    // A tile that has another both above it and further out is never the best upper corner.
    let largest_toward = |side: i64| {
        let upper = outermost(tiles.iter(), side);
        let lower = outermost(tiles.iter().rev(), -side);
        iproduct!(&upper, &lower).map(|(&a, &b)| area(a, b)).fold(0, i64::max)
    };
    Ok(largest_toward(1).max(largest_toward(-1)))
}

/// The tiles that lie further to one `side` than all before them.
fn outermost<'a>(tiles: impl Iterator<Item = &'a Point>, side: i64) -> Vec<Point> {
    let mut tiles = tiles.copied().collect_vec();
    tiles.dedup_by(|next, kept| next.x * side <= kept.x * side);
    tiles
}

#[day(9, part = 2, answer = 1780541906)]
#[example(answer = 70)]
fn largest_inside(tiles: &[Point]) -> Result<i64> {
    best_corners(tiles).map(|(a, b)| area(a, b))
}

fn best_corners(tiles: &[Point]) -> Result<(Point, Point)> {
    check_loop(tiles)?;
    let turns = tiles.iter().circular_tuple_windows();
    let mut tiles = turns.map(|(a, &tile, b)| (tile, a.x != b.x && a.y != b.y)).collect_vec();
    tiles.sort_unstable_by_key(|(tile, _)| tile.y);

    let mut best = (tiles[0].0, tiles[0].0);
    let (mut walls, mut above, mut last_y) = (Vec::new(), Vec::new(), tiles[0].0.y);
    let mut open: Vec<(Point, Span)> = Vec::new();
    for row in tiles.chunk_by(|a, b| a.0.y == b.0.y) {
        // At each turn, an upright edge starts or ends.
        for (tile, _) in row.iter().filter(|&&(_, is_turn)| is_turn) {
            match walls.binary_search(&tile.x) {
                Ok(place) => _ = walls.remove(place),
                Err(place) => walls.insert(place, tile.x),
            }
        }
        let below = merge(walls.iter().copied().tuples());
        let here = merge(above.iter().merge(&below).copied());
        // If there are rows between this one and the last, they are the narrower.
        let y = row[0].0.y;
        let narrowest = if y > last_y + 1 { &above } else { &here };
        open.retain_mut(|(tile, span)| narrow(span, narrowest, tile.x));
        for &(tile, _) in row {
            let mut span = (i64::MIN, i64::MAX);
            narrow(&mut span, &here, tile.x);
            open.push((tile, span));
            for &(other, (first, last)) in &open {
                if first <= tile.x && tile.x <= last && area(other, tile) > area(best.0, best.1) {
                    best = (other, tile);
                }
            }
        }
        (above, last_y) = (below, y);
    }
    Ok(best)
}

/// Joins sorted spans that have no tile between them.
fn merge(spans: impl Iterator<Item = Span>) -> Vec<Span> {
    let join =
        |a: Span, b: Span| if b.0 <= a.1 + 1 { Ok((a.0, a.1.max(b.1))) } else { Err((a, b)) };
    spans.coalesce(join).collect()
}

/// Cuts `span` down to the one in `row` that holds column `x`, and says whether there is one.
fn narrow(span: &mut Span, row: &[Span], x: i64) -> bool {
    let found = row.get(row.partition_point(|span| span.1 < x)).filter(|span| span.0 <= x);
    found.map(|&(first, last)| *span = (span.0.max(first), span.1.min(last))).is_some()
}

fn area(a: Point, b: Point) -> i64 {
    ((a.x - b.x).abs() + 1) * ((a.y - b.y).abs() + 1)
}

/// Only a loop that keeps clear of itself has an inside.
fn check_loop(tiles: &[Point]) -> Result<()> {
    ensure!(tiles.len() >= 4, "a loop takes four red tiles");
    let mut edges = Vec::new();
    for (number, (&a, &b)) in tiles.iter().circular_tuple_windows().enumerate() {
        ensure!((a.x == b.x) != (a.y == b.y), "no straight line leads from {a} to {b}");
        edges.push((a.min(b), a.max(b), number));
    }
    edges.sort_unstable_by_key(|(from, ..)| from.y);
    for (place, &(from, to, number)) in edges.iter().enumerate() {
        for other in edges[place + 1..].iter().take_while(|other| other.0.y <= to.y) {
            let is_next = [1, tiles.len() - 1].contains(&number.abs_diff(other.2));
            let is_apart = other.1.x < from.x || to.x < other.0.x;
            ensure!(is_next || is_apart, "the loop meets itself between {from} and {to}");
        }
    }
    Ok(())
}
