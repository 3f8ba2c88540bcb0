//! RAM Run: bytes fall on a square of memory, which you cross from the top left to the bottom
//! right. Part 1 asks for the fewest steps once 1024 have fallen, which a breadth-first search
//! finds. Part 2 asks for the first byte that cuts off the exit.
//!
//! That needs no search, if we look at the bytes and not at the ways between them. The exit is cut
//! off just when bytes that touch, if only at a corner, make a wall from the top or right edge to
//! the left or bottom edge:
//!
//! ```text
//!       u u u u u
//!     l S . . # . u         u: the upper edges
//!     l . . # . . u         l: the lower edges
//!     l # # . . E u
//!       l l l l l
//! ```
//!
//! So each byte that falls is joined to the bytes and edges around it, in disjoint sets
//! (union-find), until `u` and `l` are in one set.
//!
//! A byte on the exit blocks the way. None may fall on the start.

mod inputs;
mod plain;

use aoc_core::{DisjointSets, limit, prelude::*};

const LONGEST_SIDE: usize = 5000;

#[input]
fn falling(text: &str) -> Result<Vec<Point>> {
    parse!(text, lines("{byte:Point}" => {
        ensure!(byte != Point::ORIGIN, "a byte falls on 0,0, where you stand");
        byte
    }))
}

#[day(18, part = 1, answer = 204, with(size = 71, bytes = 1024))]
#[example(answer = 16, with(size = 6, bytes = 8))]
fn fewest_steps(falling: &[Point], size: usize, bytes: usize) -> Result<u32> {
    check_size(falling, size)?;
    ensure!(falling.len() >= bytes, "only {} of the first {bytes} bytes are listed", falling.len());
    let mut is_safe = Grid::new(size, size, true);
    for &byte in &falling[..bytes] {
        is_safe[byte] = false;
    }
    let steps = is_safe.distances([Point::ORIGIN], |_, to| is_safe[to]);
    let exit = is_safe.bounds().max;
    Ok(steps[exit].ok_or("no path leads to the exit")?)
}

#[day(18, part = 2, answer = "60,68", with(size = 71))]
#[example(answer = "5,2", with(size = 6))]
fn first_blocker(falling: &[Point], size: usize) -> Result<Point> {
    check_size(falling, size)?;
    // A byte is known by its place in the list, and the edges get the next two numbers.
    let upper_edges = falling.len();
    let lower_edges = falling.len() + 1;
    let mut walls = DisjointSets::new(falling.len() + 2);
    let mut fallen: Grid<Option<usize>> = Grid::new(size, size, None);

    for (number, &byte) in falling.iter().enumerate() {
        fallen[byte] = Some(number);
        for next in byte.neighbours8() {
            let touched = match fallen.get(next) {
                Some(&Some(other)) => other,
                Some(None) => continue,
                // Off the grid, the diagonal divides the upper edges from the lower.
                None if next.x > next.y => upper_edges,
                None => lower_edges,
            };
            walls.join(number, touched);
        }
        if walls.find(upper_edges) == walls.find(lower_edges) {
            return Ok(byte);
        }
    }
    bail!("no byte cuts off the exit")
}

fn check_size(falling: &[Point], size: usize) -> Result<()> {
    limit(size, LONGEST_SIDE, "positions to a side")?;
    let side = 0..size as i64;
    for byte in falling {
        let is_inside = side.contains(&byte.x) && side.contains(&byte.y);
        ensure!(is_inside, "the byte at {byte} is outside a memory of size {size}");
    }
    Ok(())
}
