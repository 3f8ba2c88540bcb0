//! Like a GIF For Your Yard: play 100 steps of Conway's Game of Life on a grid of lights, and count those that are on
//! (part 1). In part 2 the corners are stuck on, from before the first step.
//!
//! The lights in a block of 3 by 3 are counted in two passes: first each column of three, and then three such columns.
//! Both are plain loops over bytes, which the compiler turns into vector code.

mod inputs;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::izip;

const ON: u8 = 1;
const OFF: u8 = 0;
const MOST_UPDATES: usize = 2_000_000_000;
const MOST_STEPS: usize = 1_000_000;

/// With a margin that stays dark, every light has eight neighbours.
#[input]
fn lights(text: &str) -> Result<Grid<u8>> {
    let lights = parse!(text, grid(one_of("#" => ON, "." => OFF)))?;
    Ok(lights.padded(1, OFF))
}

#[day(18, part = 1, answer = 937, with(steps = 100, is_stuck = false))]
#[example(answer = 0)]
#[day(18, part = 2, answer = 961, with(steps = 100, is_stuck = true))]
#[example(answer = 11)]
fn lit(mut lights: Grid<u8>, steps: usize, is_stuck: bool) -> Result<usize> {
    limit(steps, MOST_STEPS, "steps")?;
    limit(steps.saturating_mul(lights.cells().len()), MOST_UPDATES, "lights times steps")?;
    if is_stuck {
        light_corners(&mut lights);
    }
    for _ in 0..steps {
        step(&mut lights);
        if is_stuck {
            light_corners(&mut lights);
        }
    }
    Ok(lights.count(ON))
}

fn light_corners(lights: &mut Grid<u8>) {
    let Bounds { min, max } = lights.bounds().grow(-1);
    for corner in [min, Point::new(max.x, min.y), Point::new(min.x, max.y), max] {
        lights[corner] = ON;
    }
}

/// No sum passes 9. They are wrapping sums only because an overflow check would rule out vector code.
fn step(lights: &mut Grid<u8>) {
    let width = lights.width();
    let cells = lights.cells_mut();
    let sum = |(a, b, c): (&u8, &u8, &u8)| a.wrapping_add(*b).wrapping_add(*c);
    let columns: Vec<u8> = izip!(&*cells, &cells[width..], &cells[2 * width..]).map(sum).collect();
    let blocks = izip!(&columns, &columns[1..], &columns[2..]).map(sum);
    for (light, block) in cells[width + 1..].iter_mut().zip(blocks) {
        // The block includes the light itself.
        let is_on = block == 3 || (block == 4 && *light == ON);
        *light = if is_on { ON } else { OFF };
    }
    // That loop ran through the margins at the sides too.
    for row in cells.chunks_exact_mut(width) {
        row[0] = OFF;
        row[width - 1] = OFF;
    }
}
