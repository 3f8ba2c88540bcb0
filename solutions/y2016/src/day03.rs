//! Squares With Three Sides: count the triples that can be the sides of a triangle, read along the
//! rows (part 1) or down the columns, three rows at a time (part 2).
//!
//! Three lengths make a triangle if every two of them add up to more than the third.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn rows(text: &str) -> Result<Vec<[u64; 3]>> {
    parse!(text, lines("{a} {b} {c}" => [a, b, c]))
}

fn is_triangle(&[a, b, c]: &[u64; 3]) -> bool {
    a + b > c && a + c > b && b + c > a
}

#[day(3, part = 1, answer = 933)]
#[example(answer = 1)]
fn along_rows(rows: &[[u64; 3]]) -> usize {
    rows.iter().filter(|sides| is_triangle(sides)).count()
}

#[day(3, part = 2, answer = 977)]
#[example(answer = 4)]
fn down_columns(rows: &[[u64; 3]]) -> Result<usize> {
    let (groups, left_over) = rows.as_chunks::<3>();
    ensure!(left_over.is_empty(), "{} rows do not make groups of three", rows.len());
    let columns = groups.iter().flat_map(|group| [0, 1, 2].map(|x| group.map(|row| row[x])));
    Ok(columns.filter(is_triangle).count())
}
