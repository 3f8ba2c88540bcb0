//! Schematics of scattered numbers and symbols.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(3, seed = 1)]
fn schematic(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    if scale < 1.0 {
        return (0..side).map(|_| row(rng, side) + "\n").collect();
    }
    let mut schematic = Grid::new(side, side, b'.');
    let inside = schematic.bounds().grow(-1).points().collect_vec();
    for _ in 0..side * side / 2 {
        let at = *rng.pick(&inside);
        let Some(cells) = cluster(rng, at) else { continue };
        let is_clear = |at: Point| {
            schematic.get(at) == Some(&b'.')
                && schematic.neighbours8(at).all(|next| schematic[next] == b'.')
        };
        if cells.iter().all(|&(at, _)| is_clear(at)) {
            for (at, cell) in cells {
                schematic[at] = cell;
            }
        }
    }
    format!("{schematic}\n")
}

/// A symbol with its number, a gear with two, or a lone number. A real schematic is made of these, none touching
/// another, and has no symbol on its border. `None` if the pieces run into each other.
fn cluster(rng: &mut Rng, at: Point) -> Option<Vec<(Point, u8)>> {
    let symbol = *rng.pick(b"********************#$%&+-/=@...");
    let count = if symbol == b'*' && rng.chance(0.95) { 2 } else { 1 };
    let mut cells = vec![(at, symbol)];
    for number in std::iter::repeat_with(|| rng.range(1..=999)).unique().take(count).collect_vec() {
        let digits = number.to_string();
        let length = digits.len() as i64;
        let first = at + Point::new(rng.range(-length..=1), rng.range(-1..=1));
        let is_in_the_way = |&(other, cell): &(Point, u8)| {
            let margin = i64::from(cell.is_ascii_digit());
            other.y == first.y && (first.x - margin..first.x + length + margin).contains(&other.x)
        };
        if cells.iter().any(is_in_the_way) {
            return None;
        }
        cells.extend((0..).map(|x| first + Point::new(x, 0)).zip(digits.bytes()));
    }
    Some(cells)
}

/// A row of a small schematic, in which anything may touch anything.
fn row(rng: &mut Rng, width: usize) -> String {
    let mut row = String::new();
    while row.len() < width {
        if rng.chance(0.08) {
            let most = *rng.pick(&[9, 99, 999, 999, 999]);
            row += &rng.range(1..=most).to_string();
        }
        let cell = if rng.chance(0.07) { *rng.pick(b"*******#$%&+-/=@") } else { b'.' };
        row.push(char::from(cell));
    }
    row.truncate(width);
    row
}

unusual_inputs!(
    3,
    [
        Unusual::new("12*12").gives(1, 24).gives(2, 144),
        Unusual::new("*5*\n..3").gives(1, 8).gives(2, 15),
        Unusual::new("2.3\n.*.\n.4.").gives(1, 9).gives(2, 0),
        Unusual::new("..7\n8.#").gives(1, 7),
        Unusual::new("1a").refused(1, "expected"),
    ]
);
