//! RAM Run: a breadth-first search finds the way. It is cut off just when touching bytes make a
//! wall from the top or right edge to the left or bottom edge, so join each byte to those around
//! it.

mod reference;

use aoc_core::limit;
use aoc_core::{DisjointSets, prelude::*};

#[input]
fn falling(text: &str) -> Result<Vec<Point>> {
    let falling = parse!(text, lines(Point))?;
    ensure!(!falling.contains(&Point::ORIGIN), "a byte falls on 0,0, where you stand");
    Ok(falling)
}

#[day(18, part = 1, answer = 204, with(size = 71, bytes = 1024))]
#[example(answer = 16, with(size = 6, bytes = 8))]
fn fewest_steps(falling: &[Point], size: usize, bytes: usize) -> Result<u32> {
    let mut is_safe = memory(falling, size, true)?;
    ensure!(falling.len() >= bytes, "only {} of the first {bytes} bytes are listed", falling.len());
    falling[..bytes].iter().for_each(|&byte| is_safe[byte] = false);
    let steps = is_safe.distances([Point::ORIGIN], |_, to| is_safe[to]);
    Ok(steps[steps.bounds().max].ok_or("no path leads to the exit")?)
}

#[day(18, part = 2, answer = "60,68", with(size = 71))]
#[example(answer = "5,2", with(size = 6))]
fn first_blocker(falling: &[Point], size: usize) -> Result<Point> {
    // All that lies outside counts as two more bytes, one on each side of the diagonal.
    let (upper, lower) = (falling.len(), falling.len() + 1);
    let mut fallen = memory(falling, size, None)?;
    let mut walls = DisjointSets::new(falling.len() + 2);
    for (index, &byte) in falling.iter().enumerate() {
        fallen[byte] = Some(index);
        for next in byte.neighbours8() {
            let edge = if next.x > next.y { upper } else { lower };
            if let Some(other) = *fallen.get(next).unwrap_or(&Some(edge)) {
                walls.join(index, other);
            }
        }
        if walls.find(upper) == walls.find(lower) {
            return Ok(byte);
        }
    }
    bail!("no byte cuts off the exit")
}

fn memory<T: Clone>(falling: &[Point], size: usize, empty: T) -> Result<Grid<T>> {
    limit(size, 5000, "positions to a side")?;
    let memory = Grid::new(size, size, empty);
    match falling.iter().find(|&&byte| !memory.contains(byte)) {
        Some(byte) => bail!("the byte at {byte} is outside a memory of size {size}"),
        None => Ok(memory),
    }
}
